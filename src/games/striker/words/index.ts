/** The level editor keeps within these. */
export { PITCH_LIMITS } from '../pitch'
export * from './survey'
export * from './view'
