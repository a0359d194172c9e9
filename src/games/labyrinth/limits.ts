export const LIMITS = {
  size: { min: 3, max: 7 },
  /** Above 0, so that every fight ends. */
  percent: { min: 25, max: 300 },
  nameLength: 24,
} as const

export const DEFAULT_NAME = 'Hero'
