import type { Status } from '../../games/kit/game'

export const RESULTS: Readonly<Record<Status, string>> = {
  won: 'Won',
  lost: 'Lost',
  quit: 'Given up',
  playing: 'Unfinished',
}

const WHEN = new Intl.DateTimeFormat(undefined, { dateStyle: 'medium', timeStyle: 'short' })

/** A history may have been edited by hand. */
export function describeTime(time: string): string {
  const date = new Date(time)
  return Number.isNaN(date.getTime()) ? time : WHEN.format(date)
}
