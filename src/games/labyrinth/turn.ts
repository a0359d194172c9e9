import type { Event, Source } from './events'
import { changeHealth, handle, type Hero, type ItemAction, type Stance } from './hero'
import type { SkillId } from './ids'
import { tablesOf, type Setup } from './setup'
import type { Statuses } from './statuses'
import type { Tables } from './tables/schema'

/** A turn's working copy of the hero, and what has happened so far. The state itself is never changed. */
export class Turn {
  readonly events: Event[] = []
  readonly setup: Setup
  readonly tables: Tables
  hero: Hero
  cooldown: number
  resource: number
  last: SkillId | null
  hurried: boolean
  statuses: Statuses
  poisonTurns: number

  constructor({ setup, hero, stance }: { setup: Setup; hero: Hero; stance: Stance }) {
    this.setup = setup
    this.tables = tablesOf(setup)
    this.hero = hero
    this.cooldown = stance.cooldown
    this.resource = stance.resource
    this.last = stance.last
    this.hurried = stance.hurried
    this.statuses = { ...stance.statuses }
    this.poisonTurns = stance.poisonTurns
  }

  get stance(): Stance {
    const { cooldown, resource, last, hurried, statuses, poisonTurns } = this
    return { cooldown, resource, last, hurried, statuses, poisonTurns }
  }

  emit(event: Event): void {
    this.events.push(event)
  }

  hurt(source: Source, damage: number, guarded = false): void {
    this.hero = changeHealth(this.hero, -damage)
    this.emit({ type: 'hurt', source, damage, guarded })
  }

  heal(amount: number): void {
    this.become(changeHealth(this.hero, amount))
  }

  handle(action: ItemAction): void {
    this.emit({ type: 'handled', action })
    this.become(handle(this.hero, action, this.tables))
  }

  /** Takes on a changed hero, and tells of any health regained or maximum lost. */
  become(hero: Hero): void {
    const amount = hero.health - this.hero.health
    const lostMaximum = this.hero.maxHealth - hero.maxHealth
    this.hero = hero
    if (lostMaximum > 0)
      this.emit({ type: 'weakened', maxHealth: lostMaximum, health: Math.max(0, -amount) })
    if (amount > 0) this.emit({ type: 'healed', amount })
  }
}
