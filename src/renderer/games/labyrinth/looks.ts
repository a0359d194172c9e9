import Hide from '~icons/game-icons/animal-hide'
import Bowman from '~icons/game-icons/bowman'
import Plate from '~icons/game-icons/breastplate'
import Broadsword from '~icons/game-icons/broadsword'
import Shield from '~icons/game-icons/checked-shield'
import Swords from '~icons/game-icons/crossed-swords'
import Cultist from '~icons/game-icons/cultist'
import Dodging from '~icons/game-icons/dodging'
import DragonHead from '~icons/game-icons/dragon-head'
import Scale from '~icons/game-icons/dragon-shield'
import Dagger from '~icons/game-icons/dripping-blade'
import Gate from '~icons/game-icons/dungeon-gate'
import Bat from '~icons/game-icons/evil-bat'
import Eyes from '~icons/game-icons/evil-eyes'
import Fangs from '~icons/game-icons/fangs'
import Fireball from '~icons/game-icons/fireball'
import Goblin from '~icons/game-icons/goblin-head'
import Bottle from '~icons/game-icons/heart-bottle'
import Chest from '~icons/game-icons/locked-chest'
import Elixir from '~icons/game-icons/potion-of-madness'
import Ribcage from '~icons/game-icons/ribcage'
import Golem from '~icons/game-icons/rock-golem'
import Rusty from '~icons/game-icons/rusty-sword'
import Shard from '~icons/game-icons/shard-sword'
import Axe from '~icons/game-icons/sharp-axe'
import Bash from '~icons/game-icons/shield-bash'
import Skeleton from '~icons/game-icons/skull-crossed-bones'
import Flame from '~icons/game-icons/small-fire'
import Sparkles from '~icons/game-icons/sparkles'
import Spectre from '~icons/game-icons/spectre'
import Spider from '~icons/game-icons/spider-alt'
import Thorns from '~icons/game-icons/spiked-armor'
import Dragon from '~icons/game-icons/spiked-dragon-head'
import Ogre from '~icons/game-icons/troll'
import Question from '~icons/game-icons/uncertainty'
import Drop from '~icons/game-icons/water-drop'
import Fountain from '~icons/game-icons/water-fountain'
import Trap from '~icons/game-icons/wolf-trap'
import type { EnemyKind, HeroClass, ItemId } from '../../../games/labyrinth/ids'
import type { Hint, RoomKind } from '../../../games/labyrinth/layout'
import type { MapRoom } from '../../../games/labyrinth/view'
import { look, type Look } from '../../ui/look'

export const SKILL_LOOKS: Record<HeroClass, Look> = {
  warrior: look(Bash),
  mage: look(Fireball, 'ember'),
  rogue: look(Dodging),
}

export const ENEMY_LOOKS: Record<EnemyKind, Look> = {
  goblin: look(Goblin, 'green'),
  archer: look(Bowman, 'green'),
  skeleton: look(Skeleton, 'text'),
  dragon: look(Dragon, 'red'),
  spider: look(Spider, 'green'),
  ogre: look(Ogre, 'ember'),
  bat: look(Bat, 'red'),
  golem: look(Golem, 'text-soft'),
  cultist: look(Cultist, 'red'),
  wraith: look(Spectre, 'teal'),
}

export const ITEM_LOOKS: Record<ItemId, Look> = {
  'health-potion': look(Bottle, 'red'),
  'sharp-blade': look(Broadsword),
  'iron-shield': look(Shield, 'text-soft'),
  'dragon-scale': look(Scale, 'ember'),
  'rusty-sword': look(Rusty, 'ember'),
  'poison-dagger': look(Dagger, 'green'),
  'bone-armor': look(Ribcage, 'text'),
  'great-axe': look(Axe, 'text'),
  'plate-armor': look(Plate, 'text-soft'),
  'vampire-fang': look(Fangs, 'red'),
  'thorn-mail': look(Thorns, 'green'),
  'glass-sword': look(Shard, 'teal'),
  'berserker-hide': look(Hide, 'ember'),
  'blood-elixir': look(Elixir, 'red'),
}

export const ROOM_LOOKS: Record<RoomKind, Look> = {
  start: look(Gate, 'text-soft'),
  combat: look(Swords, 'ember'),
  treasure: look(Chest),
  trap: look(Trap, 'green'),
  healing: look(Fountain, 'teal'),
  boss: look(DragonHead, 'red'),
}

export const HINT_LOOKS: Record<Hint, Look> = {
  growl: look(Eyes, 'ember'),
  glint: look(Sparkles),
  water: look(Drop, 'teal'),
  heat: look(Flame, 'red'),
  silence: look(Question, 'text-soft'),
}

export function lookOfRoom(room: MapRoom): Look {
  if ('hint' in room) return HINT_LOOKS[room.hint]
  const fresh = room.enemy ? ENEMY_LOOKS[room.enemy] : ROOM_LOOKS[room.kind]
  return room.spent ? look(fresh.Icon, 'line-strong') : fresh
}
