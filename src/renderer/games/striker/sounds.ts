import type { Event } from '../../../games/striker/rules'
import type { Effect, Sounds } from '../../ui/sound/effects'

const EFFECTS: Record<Event, readonly Effect[]> = {
  moved: ['step'],
  waited: ['wait'],
  passed: ['pass'],
  goal: ['kick', 'goal'],
  saved: ['kick', 'save', 'miss'],
  blocked: ['kick', 'bump', 'miss'],
  short: ['kick', 'miss'],
  wide: ['kick', 'miss'],
  underhit: ['pass', 'miss'],
  intercepted: ['pass', 'tackle', 'miss'],
  tackled: ['tackle', 'miss'],
  tripped: ['bump', 'miss'],
  bumped: ['bump', 'miss'],
  out: ['step', 'whistle'],
  mispredicted: ['whistle'],
}

export const sounds: Sounds<Event> = (event) => EFFECTS[event]
