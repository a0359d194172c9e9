import type { Course } from '../kit/course'
import { COMMANDS } from './commands'
import { levelFileSchema } from './level-file'
import firstTouch from './levels/1.json'
import twoDefenders from './levels/2.json'
import findTheDefender from './levels/3.json'
import penalty from './levels/4.json'
import movingDefenders from './levels/5.json'
import { explainAbsent, explainMiss } from './misses'
import { rules, type Action, type Event, type KickOff, type State, type View } from './rules'

const LEVEL_FILES = [firstTouch, twoDefenders, findTheDefender, penalty, movingDefenders]

export const striker: Course<KickOff, State, Action, Event, View> = {
  id: 'striker',
  rules,
  commands: [...COMMANDS.pitch, ...COMMANDS.penalty],
  levels: LEVEL_FILES.map((file) => levelFileSchema.parse(file)),
  levelFileSchema,
  explainMiss,
  explainAbsent,
}
