import { screen, type BrowserWindow } from 'electron'
import { z } from 'zod'
import type { Disk } from '../../host/storage/disk'
import { Document } from '../../host/storage/document'
import { fitToScreen } from './fit-to-screen'

const SETTLE_MS = 500

const placementSchema = z.object({
  bounds: z.object({ x: z.int(), y: z.int(), width: z.int(), height: z.int() }).optional(),
  maximised: z.boolean().default(false),
})

/**
 * Where the game window was left. It belongs to the machine, not to a profile. Electron's own
 * `windowStatePersistence` is still experimental, and would not know the place that is saved here.
 */
export class Placement {
  readonly #stored: Document<z.infer<typeof placementSchema>>

  constructor(disk: Disk) {
    this.#stored = new Document(disk, 'window.json', {
      kind: 'windowPlaces',
      schema: placementSchema,
    })
  }

  restore(window: BrowserWindow): void {
    const { bounds } = this.#stored.value
    const workAreas = screen.getAllDisplays().map(({ workArea }) => workArea)
    const fitted = bounds && fitToScreen(bounds, workAreas)
    if (!fitted) return
    // Windows scales a size by the display that the window is leaving, so the first call only moves it.
    window.setBounds(fitted)
    window.setBounds(fitted)
  }

  get maximised(): boolean {
    return this.#stored.value.maximised
  }

  /** Saves on each move as well as on closing, since Windows can shut down without a warning. */
  follow(window: BrowserWindow): void {
    let timer: NodeJS.Timeout | undefined
    const save = () => {
      clearTimeout(timer)
      const placement = { bounds: window.getNormalBounds(), maximised: window.isMaximized() }
      this.#stored.change(() => placement)
    }
    const saveSoon = () => {
      clearTimeout(timer)
      timer = setTimeout(save, SETTLE_MS)
    }
    window.on('move', saveSoon).on('resize', saveSoon).on('close', save)
    window.on('closed', () => clearTimeout(timer))
  }
}
