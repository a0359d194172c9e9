import type { Saving } from '../../shared/contract'
import type { Notices } from './notices'
import type { Obstacle, Rescue, SavesFolder } from './saves-folder'
import type { WriteQueue } from './write-queue'

const NOTICE = 'unsaved'

/** Saves what is waiting, in the saves folder or else in the rescue file, and tells the player which. */
export class Saver {
  state: Saving = 'saved'
  onChange: () => void = () => undefined
  /** The folder has just gone away, perhaps for good. */
  onAway: () => void = () => undefined
  #obstacle: Obstacle | undefined
  #lastJob: Promise<unknown> = Promise.resolve()
  #nextSave: Promise<void> | undefined

  constructor(
    private readonly folder: SavesFolder,
    private readonly queue: WriteQueue,
    private readonly rescue: Rescue | undefined,
    private readonly notices: Notices,
  ) {}

  /** Resolves once `state` holds for every change that has been made so far. It never rejects. */
  save(): Promise<void> {
    return (this.#nextSave ??= this.inTurn(() => {
      this.#nextSave = undefined
      return this.#save()
    }))
  }

  /** Runs a job when those before it have ended, so that two never write at once. */
  inTurn<Value>(job: () => Promise<Value>): Promise<Value> {
    const result = this.#lastJob.then(job)
    this.#lastJob = result.catch(() => undefined)
    return result
  }

  async #save(): Promise<void> {
    const obstacle = await this.queue.writeAll()
    if (obstacle?.kind === 'away' && this.#obstacle?.kind !== 'away') this.onAway()
    this.#obstacle = obstacle

    // With no obstacle, what is waiting came during this save, and is left to the next.
    const unsaved = obstacle ? this.queue.rescued : []
    const isKept = await this.rescue?.keep(unsaved).then(
      () => true,
      () => unsaved.length === 0,
    )
    const state = !obstacle ? 'saved' : isKept ? 'rescued' : 'unsaved'
    if (obstacle)
      this.notices.raise(NOTICE, this.#describe(obstacle, state), { offersExport: !isKept })
    else this.notices.clear(NOTICE)
    if (state === this.state) return
    this.state = state
    this.onChange()
  }

  #describe({ kind, cause }: Obstacle, state: Saving): string {
    const trouble = `Turnstone cannot save to ${this.folder.location}: ${cause}.`
    if (state === 'unsaved') {
      return `${trouble} Your latest work is not saved anywhere. Keep Turnstone open, or export your profile.`
    }
    const when =
      kind === 'away' || kind === 'failing'
        ? 'as soon as it can'
        : 'when Turnstone next starts here and can save'
    return `${trouble} Play on: your work is kept on this computer, and goes back ${when}.`
  }
}
