import type { Course } from '../kit/course'
import { COMMANDS, EXTRA_COMMANDS } from './commands'
import { levelFileSchema } from './level-file'
import { LEVEL_FILES } from './levels'
import { distanceToWin, explainAbsent, explainMiss } from './misses'
import { rules, type Action, type Event, type KickOff, type State, type View } from './rules'

let levels: Course<KickOff>['levels'] | undefined

export const striker: Course<KickOff, State, Action, Event, View> = {
  id: 'striker',
  rules,
  commands: [...COMMANDS.pitch, ...COMMANDS.penalty, ...EXTRA_COMMANDS],
  // Not at once, since every start of the command would pay for them.
  get levels() {
    return (levels ??= LEVEL_FILES.map((file) => levelFileSchema.parse(file)))
  },
  levelFileSchema,
  explainMiss,
  explainAbsent,
  distanceToWin,
  finalCommands: ['shootBall', 'shootLeft', 'shootMiddle', 'shootRight'],
}
