import Hide from '~icons/game-icons/animal-hide'
import Helm from '~icons/game-icons/black-knight-helm'
import Bowman from '~icons/game-icons/bowman'
import Plate from '~icons/game-icons/breastplate'
import Broadsword from '~icons/game-icons/broadsword'
import Candle from '~icons/game-icons/candle-light'
import Shield from '~icons/game-icons/checked-shield'
import Swords from '~icons/game-icons/crossed-swords'
import Crown from '~icons/game-icons/crown'
import Champion from '~icons/game-icons/crowned-skull'
import Cultist from '~icons/game-icons/cultist'
import DragonHead from '~icons/game-icons/dragon-head'
import Scale from '~icons/game-icons/dragon-shield'
import Dagger from '~icons/game-icons/dripping-blade'
import Gate from '~icons/game-icons/dungeon-gate'
import Bat from '~icons/game-icons/evil-bat'
import Eyes from '~icons/game-icons/evil-eyes'
import Fangs from '~icons/game-icons/fangs'
import Goblin from '~icons/game-icons/goblin-head'
import Brood from '~icons/game-icons/hanging-spider'
import Bottle from '~icons/game-icons/heart-bottle'
import Imp from '~icons/game-icons/imp-laugh'
import Chest from '~icons/game-icons/locked-chest'
import Mushroom from '~icons/game-icons/mushroom-gills'
import Elixir from '~icons/game-icons/potion-of-madness'
import Ribcage from '~icons/game-icons/ribcage'
import Colossus from '~icons/game-icons/robot-golem'
import Golem from '~icons/game-icons/rock-golem'
import Rusty from '~icons/game-icons/rusty-sword'
import Drake from '~icons/game-icons/salamander'
import Shard from '~icons/game-icons/shard-sword'
import Axe from '~icons/game-icons/sharp-axe'
import Skeleton from '~icons/game-icons/skull-crossed-bones'
import Flame from '~icons/game-icons/small-fire'
import Sparkles from '~icons/game-icons/sparkles'
import Spectre from '~icons/game-icons/spectre'
import Spider from '~icons/game-icons/spider-alt'
import Thorns from '~icons/game-icons/spiked-armor'
import Dragon from '~icons/game-icons/spiked-dragon-head'
import Stairs from '~icons/game-icons/stairs'
import Mask from '~icons/game-icons/tribal-mask'
import Ogre from '~icons/game-icons/troll'
import Question from '~icons/game-icons/uncertainty'
import Drop from '~icons/game-icons/water-drop'
import Fountain from '~icons/game-icons/water-fountain'
import Trap from '~icons/game-icons/wolf-trap'
import type { EnemyKind, ItemId } from '../../../games/labyrinth/ids'
import type { Hint, RoomKind } from '../../../games/labyrinth/layout'
import type { MapRoom } from '../../../games/labyrinth/view'
import { look, type Look } from '../../ui/look'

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
  'goblin-shaman': look(Mask, 'green'),
  puffcap: look(Mushroom, 'violet'),
  'fire-imp': look(Imp, 'ember'),
  drake: look(Drake, 'ember'),
  'goblin-king': look(Crown, 'red'),
  'bone-knight': look(Helm, 'red'),
  broodmother: look(Brood, 'red'),
  colossus: look(Colossus, 'red'),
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
  elite: look(Champion, 'violet'),
  event: look(Candle, 'steel'),
}

export const STAIRS_LOOK = look(Stairs)

export const HINT_LOOKS: Record<Hint, Look> = {
  growl: look(Eyes, 'ember'),
  glint: look(Sparkles),
  water: look(Drop, 'teal'),
  heat: look(Flame, 'red'),
  silence: look(Question, 'text-soft'),
  roar: ROOM_LOOKS.elite,
  candle: ROOM_LOOKS.event,
}

export function lookOfRoom(room: MapRoom): Look {
  if ('hint' in room) return room.boss ? ENEMY_LOOKS[room.boss] : HINT_LOOKS[room.hint]
  if (room.stairs) return STAIRS_LOOK
  const fresh = room.enemy ? ENEMY_LOOKS[room.enemy] : ROOM_LOOKS[room.kind]
  return room.spent ? look(fresh.Icon, 'line-strong') : fresh
}
