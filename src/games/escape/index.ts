import type { Game } from '../kit/game'
import { ok } from '../kit/result'
import { validate } from '../kit/schemas'
import { CLASSIC, type Room } from './room'
import { roomFileSchema } from './room-file'
import { rules, start, view, type Action, type Event, type State, type View } from './rules'
import { classicRoom, presets, settingsSchema, type Settings } from './settings'
import { text } from './text'

export const escape: Game<Room, State, Action, Event, View, Settings> = {
  id: 'escape',
  title: 'Escape',
  rules,
  settingsSchema,
  presets,
  levels: [{ id: 'escape/classic', title: CLASSIC.title, setup: classicRoom }],
  levelFileSchema: roomFileSchema,
  text,
  queries: {
    /** The first position that some settings would give. */
    preview(input) {
      const settings = validate(settingsSchema, input)
      return settings.ok ? ok(view(start(classicRoom(settings.value)))) : settings
    },
  },
}
