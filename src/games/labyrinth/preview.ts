import { diceFor } from '../kit/dice'
import { enemyDamage } from './damage'
import { newEnemy } from './enemy'
import { newHero } from './hero'
import { rowsOf, type EnemyKind } from './ids'
import { layOut, ROOM_KINDS, type RoomKind } from './layout'
import { DEFAULT_NAME } from './limits'
import type { Setup } from './setup'

/** What some settings make of the first floor. */
export interface Preview {
  readonly size: number
  readonly rooms: readonly { readonly kind: RoomKind; readonly count: number }[]
  /** `damage` is that of a plain attack on a new Mage. */
  readonly enemies: readonly {
    readonly kind: EnemyKind
    readonly health: number
    readonly damage: number
  }[]
}

export function preview(setup: Setup): Preview {
  // The counts are the same for every seed.
  const rooms = layOut(setup, diceFor('', 'preview'))
  const mage = newHero(DEFAULT_NAME, 'mage', setup.tables)
  return {
    size: setup.size,
    rooms: ROOM_KINDS.map((kind) => ({
      kind,
      count: rooms.filter((room) => room.kind === kind).length,
    })),
    enemies: rowsOf(setup.tables.enemies)
      .filter(([, { floor }]) => floor === 1)
      .map(([kind]) => {
        const enemy = newEnemy(kind, setup)
        return { kind, health: enemy.health, damage: enemyDamage(enemy, 'attack', mage, setup) }
      }),
  }
}
