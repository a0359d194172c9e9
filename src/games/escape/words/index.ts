/** The settings window shows the limits beside its fields. */
export { LIMITS } from '../limits'
export { isLuck, isMistake } from '../solver/reviewed-turn'
export * from './levels'
export * from './odds'
export * from './rooms'
export * from './turns'
export * from './sight'
export * from './survey'
