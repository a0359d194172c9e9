import type { Status } from '../../../games/kit/game'

export const RESULTS: Readonly<Record<Status, string>> = {
  won: 'Won',
  lost: 'Lost',
  quit: 'Given up',
  playing: 'Unfinished',
}
