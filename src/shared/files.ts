export const MAX_LEVEL_BYTES = 1024 * 1024
