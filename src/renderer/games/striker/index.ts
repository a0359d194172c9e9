import type { Event, View } from '../../../games/striker/rules'
import { describeView, surveyBoard } from '../../../games/striker/words'
import { defineCourseUi } from '../../ui/course-ui'
import Cover from './Cover.svelte'
import Field from './Field.svelte'
import Help from './Help.svelte'
import { sounds } from './sounds'
import Stage from './Stage.svelte'

const MOVE_MS = 333
const PASS_MS = 700
const WAIT_MS = 1000
/** Long enough to read the answer. */
const LOOK_MS = 450

export const striker = defineCourseUi<View, Event>({
  id: 'striker',
  title: 'Striker',
  tagline: 'Write a program that gets past the defenders and scores. No experience needed.',
  Cover,
  Help,
  Stage,
  Thumbnail: Field,
  words: { attempt: 'kick-off', win: 'score', won: 'Scored', cheer: 'Goal!' },
  leadsTo: { course: 'escape', label: 'Write a bot for Escape' },
  describe: describeView,
  surveyBoard,
  sounds,
  durationOf(command) {
    if (command === 'wait') return WAIT_MS
    if (command === 'passTo') return PASS_MS
    return command.startsWith('move') ? MOVE_MS : LOOK_MS
  },
})
