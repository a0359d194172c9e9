import { screen, type BrowserWindow, type Rectangle } from 'electron'
import { z } from 'zod'
import type { Disk } from '../storage/disk'
import { Document } from '../storage/document'

/** How much of a title bar must be on a display for the window to be dragged by it. */
const GRIP = { width: 100, height: 30 }
const SETTLE_MS = 500

const placementSchema = z.object({
  bounds: z.object({ x: z.int(), y: z.int(), width: z.int(), height: z.int() }).optional(),
  maximised: z.boolean().default(false),
})

/** Where the game window was left. It belongs to the machine, not to a profile. */
export class Placement {
  readonly #stored: Document<z.infer<typeof placementSchema>>

  constructor(disk: Disk) {
    this.#stored = new Document(disk, 'window.json', placementSchema)
  }

  restore(window: BrowserWindow): void {
    const { bounds } = this.#stored.value
    const reachable =
      bounds && screen.getAllDisplays().some(({ workArea }) => holds(workArea, bounds))
    if (reachable) window.setBounds(bounds)
  }

  get maximised(): boolean {
    return this.#stored.value.maximised
  }

  /** Saves on each move as well as on closing, since Windows can shut down without a warning. */
  follow(window: BrowserWindow): void {
    let timer: NodeJS.Timeout | undefined
    const save = () => {
      clearTimeout(timer)
      this.#stored.save({ bounds: window.getNormalBounds(), maximised: window.isMaximized() })
    }
    const saveSoon = () => {
      clearTimeout(timer)
      timer = setTimeout(save, SETTLE_MS)
    }
    window.on('move', saveSoon).on('resize', saveSoon).on('close', save)
    window.on('closed', () => clearTimeout(timer))
  }
}

function holds(area: Rectangle, { x, y, width }: Rectangle): boolean {
  const across = Math.min(x + width, area.x + area.width) - Math.max(x, area.x)
  return across >= GRIP.width && y + GRIP.height > area.y && y + GRIP.height <= area.y + area.height
}
