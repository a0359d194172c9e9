import type { Course } from '../kit/course'
import { COMMANDS, EXTRA_COMMANDS } from './commands'
import { compileLevel, levelFileSchema } from './level-file'
import { distanceToWin, explainAbsent, explainMiss } from './misses'
import { prove } from './proof'
import { sketch } from './sketch'
import { rules, type Action, type Event, type KickOff, type State, type View } from './rules'

export const striker: Course<KickOff, State, Action, Event, View> = {
  id: 'striker',
  rules,
  commands: [...COMMANDS.pitch, ...COMMANDS.penalty, ...EXTRA_COMMANDS],
  levels: [],
  levelFormat: { schema: levelFileSchema, compile: compileLevel },
  editing: { sketch, prove },
  explainMiss,
  explainAbsent,
  distanceToWin,
  finalCommands: ['shootBall', 'shootLeft', 'shootMiddle', 'shootRight'],
}
