import type { Blow, Event, Source } from './events'
import { changeHealth, handle, type Hero, type ItemAction, type Stance } from './hero'
import type { Setup } from './setup'

/** A turn's working copy of the hero, and what has happened so far. The state itself is never changed. */
export class Turn {
  readonly events: Event[] = []

  constructor(
    readonly setup: Setup,
    public hero: Hero,
    public stance: Stance,
  ) {}

  emit(event: Event): void {
    this.events.push(event)
  }

  hurt(source: Source, damage: number, guarded = false): void {
    this.hero = changeHealth(this.hero, -damage)
    this.emit({ type: 'hurt', source, damage, guarded })
  }

  /** A blow uses up a guard or a dodge. The answer is the damage, unless it was dodged. */
  meetBlow(blow: Blow, full: number): number | 'dodged' {
    const { dodging, guarding } = this.stance
    this.changeStance({ dodging: false, guarding: false })
    if (dodging) {
      this.emit({ type: 'dodged', enemy: blow.by, move: blow.move })
      return 'dodged'
    }
    const damage = guarding ? Math.ceil(full * this.setup.tables.fight.guard) : full
    this.hurt(blow, damage, guarding)
    return damage
  }

  changeStance(change: Partial<Stance>): void {
    this.stance = { ...this.stance, ...change }
  }

  heal(amount: number): void {
    this.#become(changeHealth(this.hero, amount))
  }

  handle(action: ItemAction): void {
    this.emit({ type: 'handled', action })
    this.#become(handle(this.hero, action, this.setup.tables))
  }

  #become(hero: Hero): void {
    const amount = hero.health - this.hero.health
    const lostMaximum = this.hero.maxHealth - hero.maxHealth
    this.hero = hero
    if (lostMaximum > 0)
      this.emit({ type: 'weakened', maxHealth: lostMaximum, health: Math.max(0, -amount) })
    if (amount > 0) this.emit({ type: 'healed', amount })
  }
}
