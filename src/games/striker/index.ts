import type { Course } from '../kit/course'
import { COMMANDS, EXTRA_COMMANDS } from './commands'
import { levelFileSchema } from './level-file'
import { LEVEL_FILES } from './levels'
import { explainAbsent, explainMiss } from './misses'
import { rules, type Action, type Event, type KickOff, type State, type View } from './rules'

export const striker: Course<KickOff, State, Action, Event, View> = {
  id: 'striker',
  rules,
  commands: [...COMMANDS.pitch, ...COMMANDS.penalty, ...EXTRA_COMMANDS],
  levels: LEVEL_FILES.map((file) => levelFileSchema.parse(file)),
  levelFileSchema,
  explainMiss,
  explainAbsent,
}
