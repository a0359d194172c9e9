/** The levels that code makes. Their ids are in saved runs and in the docs, so they never change. */
export const CLASSIC_LEVEL = 'escape/classic'
export const DAILY_LEVEL = 'escape/daily'
/** For a bot, the last room that was played and is in no list, such as a daily one or a file's. */
export const PLAYED_LEVEL = 'escape/played'
export const ENDLESS_LEVELS = [
  { id: 'escape/easy', difficulty: 'easy', name: 'Easy' },
  { id: 'escape/medium', difficulty: 'medium', name: 'Medium' },
  { id: 'escape/hard', difficulty: 'hard', name: 'Hard' },
] as const

export const endlessTitle = (difficulty: string): string => `An endless room, ${difficulty}`

/** The key of a generated room's record. */
export const recordKey = (level: string, seed: string): string => `${level} ${seed}`
