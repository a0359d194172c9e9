/** The settings window shows the limits beside its fields. */
export { LIMITS } from '../limits'
export * from './odds'
export * from './rooms'
export * from './turns'
export * from './sight'
export * from './survey'
