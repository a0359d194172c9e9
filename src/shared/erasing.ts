/** Anyone at the computer can delete a profile, so its owner gets this long to notice. */
export const DAYS_BEFORE_ERASING = 30
