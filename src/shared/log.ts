/** How many turns a run's log holds: enough to fill a tall window. */
export const LOG_TURNS = 30
