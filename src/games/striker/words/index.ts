export * from './survey'
export * from './view'
