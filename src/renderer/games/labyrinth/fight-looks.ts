// The icons that only the game's own screens need, which are therefore not loaded with the first.

import Cleave from '~icons/game-icons/axe-swing'
import Biceps from '~icons/game-icons/biceps'
import Sword from '~icons/game-icons/broadsword'
import Bone from '~icons/game-icons/broken-bone'
import Bullseye from '~icons/game-icons/bullseye'
import Cracked from '~icons/game-icons/cracked-shield'
import Hex from '~icons/game-icons/cursed-star'
import Daggers from '~icons/game-icons/daggers'
import Feint from '~icons/game-icons/distraction'
import Dodging from '~icons/game-icons/dodging'
import Drop from '~icons/game-icons/drop'
import Eye from '~icons/game-icons/eye-shield'
import Fireball from '~icons/game-icons/fireball'
import Frozen from '~icons/game-icons/frozen-block'
import Hammer from '~icons/game-icons/hammer-drop'
import Cross from '~icons/game-icons/health-normal'
import Hood from '~icons/game-icons/hood'
import Hourglass from '~icons/game-icons/hourglass'
import Horn from '~icons/game-icons/hunting-horn'
import IceShield from '~icons/game-icons/ice-shield'
import Stars from '~icons/game-icons/knocked-out-stars'
import Lightning from '~icons/game-icons/lightning-trio'
import Poison from '~icons/game-icons/poison-bottle'
import Shield from '~icons/game-icons/shield'
import Bash from '~icons/game-icons/shield-bash'
import Reflect from '~icons/game-icons/shield-reflect'
import Shout from '~icons/game-icons/shouting'
import Flame from '~icons/game-icons/small-fire'
import Sparkles from '~icons/game-icons/sparkles'
import type { Intent, SkillId, Theme } from '../../../games/labyrinth/ids'
import type { Status } from '../../../games/labyrinth/statuses'
import { look, type Look } from '../../ui/look'

const SKILL_LOOKS = new Map<SkillId, Look>([
  ['attack', look(Sword)],
  ['defend', look(Shield, 'steel')],
  ['bash', look(Bash)],
  ['riposte', look(Reflect, 'steel')],
  ['war-cry', look(Shout, 'ember')],
  ['cleave', look(Cleave, 'red')],
  ['fireball', look(Fireball, 'ember')],
  ['lightning', look(Lightning)],
  ['freeze', look(Frozen, 'teal')],
  ['ice-ward', look(IceShield, 'steel')],
  ['vanish', look(Dodging, 'violet')],
  ['envenom', look(Poison, 'green')],
  ['feint', look(Feint, 'teal')],
  ['flurry', look(Daggers, 'red')],
])

/** A new skill works before it has an icon of its own. */
export const lookOfSkill = (id: SkillId): Look => SKILL_LOOKS.get(id) ?? look(Sparkles)

export const INTENT_LOOKS: Record<Intent, Look> = {
  attack: look(Sword, 'ember'),
  heavy: look(Hammer, 'ember'),
  windup: look(Hourglass),
  shield: look(Shield, 'steel'),
  counter: look(Reflect, 'red'),
  heal: look(Cross, 'green'),
  empower: look(Biceps),
  hex: look(Hex, 'violet'),
  summon: look(Horn, 'teal'),
  stunned: look(Stars, 'text-soft'),
}

export const STATUS_LOOKS: Record<Status, Look> = {
  block: look(Shield, 'steel'),
  ward: look(IceShield, 'steel'),
  riposte: look(Reflect, 'steel'),
  guard: look(Shield, 'steel'),
  dodge: look(Dodging, 'violet'),
  critical: look(Bullseye),
  might: look(Biceps),
  poison: look(Poison, 'green'),
  burn: look(Flame, 'ember'),
  weak: look(Bone, 'violet'),
  exposed: look(Cracked, 'red'),
  stun: look(Stars),
  wary: look(Eye, 'text-soft'),
}

export const THEME_LOOKS: Record<Theme, Look> = {
  blade: look(Sword),
  shield: look(Shield, 'steel'),
  blood: look(Drop, 'red'),
  fire: look(Flame, 'ember'),
  venom: look(Poison, 'green'),
  spark: look(Sparkles, 'teal'),
  shadow: look(Hood, 'violet'),
}
