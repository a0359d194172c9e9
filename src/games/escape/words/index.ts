/** The settings window and the level editor keep within these. */
export { LIMITS, ROOM_LOOKS } from '../limits'
export { isLuck, isMistake } from '../solver/reviewed-turn'
export * from './levels'
export * from './odds'
export * from './rooms'
export * from './turns'
export * from './sight'
export * from './survey'
