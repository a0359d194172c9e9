import type { Event, Source } from './events'
import { changeHealth, handle, type Hero, type ItemAction } from './hero'
import type { Setup } from './setup'

/** A turn's working copy of the hero, and what has happened so far. The state itself is never changed. */
export class Turn {
  readonly events: Event[] = []

  constructor(
    readonly setup: Setup,
    public hero: Hero,
  ) {}

  tell(event: Event): void {
    this.events.push(event)
  }

  hurt(source: Source, damage: number, guarded = false): void {
    this.hero = changeHealth(this.hero, -damage)
    this.tell({ type: 'hurt', source, damage, guarded })
  }

  heal(amount: number): void {
    this.#become(changeHealth(this.hero, amount))
  }

  handle(action: ItemAction): void {
    this.tell({ type: 'handled', action })
    this.#become(handle(this.hero, action, this.setup.tables))
  }

  #become(hero: Hero): void {
    const amount = hero.health - this.hero.health
    this.hero = hero
    if (amount > 0) this.tell({ type: 'healed', amount })
  }
}
