// These bring all the art with them, so they are loaded only when the game is opened or watched.

export { default as Game } from './Game.svelte'
export { default as Replay } from './Replay.svelte'
