import { diceFor } from '../kit/dice'
import { itemAt } from '../../base/lists'
import { enemyDamage } from './fight/damage'
import { newEnemy } from './fight/enemy'
import { newHero } from './hero'
import { ROOM_KINDS, rowsOf, type EnemyKind, type RoomKind } from './ids'
import { layOut } from './layout'
import { DEFAULT_NAME } from './limits'
import { tablesOf, type Setup } from './setup'
import { NO_STATUSES } from './statuses'

/** What some settings make of the first floor of Classic. */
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
  const { rooms, plan } = itemAt(layOut(setup, diceFor('', 'preview')), 0)
  const tables = tablesOf(setup)
  const mage = { setup, tables, hero: newHero(DEFAULT_NAME, 'mage', tables), statuses: NO_STATUSES }
  return {
    size: setup.size,
    rooms: ROOM_KINDS.map((kind) => ({
      kind,
      count: rooms.filter((room) => room.kind === kind).length,
    })).filter(({ count }) => count > 0),
    enemies: rowsOf(tables.enemies)
      .filter(([, { floor }]) => floor === 1)
      .map(([kind]) => {
        const enemy = newEnemy(kind, setup, plan.strength)
        const damage = enemyDamage(mage, enemy, { do: 'hit', power: 1, defence: 1 })
        return { kind, health: enemy.health, damage }
      }),
  }
}
