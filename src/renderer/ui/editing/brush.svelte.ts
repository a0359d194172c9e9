import { randomId } from '../../../base/random-id'
import type { Cell } from '../../../games/kit/grid'
import type { Tool } from './level-kit'

/** The tool in hand, which a map and its tool bar share. */
export class Brush<Id extends string = string> {
  tool: Tool<Id>
  /** It names the present stroke, so that a drag is undone as one. */
  #stroke = ''

  /** The first tool is the one that erases. */
  constructor(
    readonly tools: readonly [Tool<Id>, ...Tool<Id>[]],
    first: Id,
    private readonly paint: (tool: Id, cell: Cell, stroke: string) => void,
  ) {
    this.tool = $state.raw(tools.find(({ id }) => id === first) ?? tools[0])
  }

  press(cell: Cell, tool: Tool<Id> = this.tool): void {
    this.#stroke = randomId()
    this.paint(tool.id, cell, this.#stroke)
  }

  drag(cell: Cell, tool: Tool<Id> = this.tool): void {
    if (!tool.single) this.paint(tool.id, cell, this.#stroke)
  }
}
