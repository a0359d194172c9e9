import * as Blockly from 'blockly/core'
import type { Span } from '../../../shared/programs'
import type { Marks } from '../editor/marks'
import { isTop, placeFor, programIn, stackState, toState, type State } from './blockly-blocks'
import { OPTIONS } from './blockly-setup'
import { followNames } from './follow-names'
import { block, blockAt, MAX_BLOCKS, type BlockProgram, type Spans } from '../../ui/blocks/program'
import type { ReadProgram } from '../../ui/blocks/read'
import { toolboxFor, type ToolboxLevel } from './toolbox'
import { writeJavaScript } from './write-javascript'

const MARGIN = 20
const GAP = 36
/** A longer toolbox is easier to search with a heading on each shelf. */
const BLOCKS_WITHOUT_HEADINGS = 10
const STRAY = 'stray'

export interface BlockEditorOptions {
  readonly level: ToolboxLevel
  /** The blocks have changed, and this is their JavaScript. */
  onchange(code: string): void
  /** The blocks on show, and where they are in the JavaScript. */
  onshow(shown: ReadProgram): void
}

/** Blockly, behind the few things that the workbench asks of it. */
export class BlockEditor {
  readonly #workspace: Blockly.WorkspaceSvg
  readonly #resizes: ResizeObserver
  #spans: Spans = new Map()
  /** The JavaScript that the blocks stand for. One that was opened may be laid out in its own way. */
  #code: string | undefined
  /** What the blocks made when they were last looked at. */
  #written = ''
  #toolbox = ''
  #toolboxScale = 1
  #marked: [block: Blockly.BlockSvg, name: string][] = []
  /** The stack that was last worked on, which a click in the toolbox adds to. */
  #lastTouched: string | undefined

  constructor(
    host: HTMLElement,
    private readonly options: BlockEditorOptions,
  ) {
    const workspace = Blockly.inject(host, {
      ...OPTIONS,
      maxBlocks: MAX_BLOCKS,
      toolbox: { kind: 'flyoutToolbox', contents: [] },
    })
    this.#workspace = workspace
    workspace.addChangeListener((event) => this.#hear(event))
    const flyout = workspace.getFlyout()
    // Zooming is for the program. A toolbox that grew with it would leave the program no room.
    if (flyout instanceof Blockly.Flyout) flyout.getFlyoutScale = () => this.#toolboxScale
    flyout?.getWorkspace().addChangeListener((event) => {
      if (!(event instanceof Blockly.Events.Click)) return
      const clicked = flyout.getWorkspace().getBlockById(event.blockId ?? '')
      if (clicked) this.#add(clicked.getRootBlock())
    })
    this.#resizes = new ResizeObserver(() => Blockly.svgResize(workspace))
    this.#resizes.observe(host)
  }

  /** Shows the blocks of some JavaScript, laid out in a column. */
  show(code: string, { program, spans }: ReadProgram): void {
    if (code === this.#code) return
    const workspace = this.#workspace
    const { commands } = this.options.level
    const start = toState(block('start', [], [], program.main), commands)
    const stacks = [
      { ...start, deletable: false },
      ...program.functions.map((each) => toState(each, commands)),
      ...program.strays.flatMap((stack) => stackState(stack, commands) ?? []),
    ]
    const isFirst = this.#code === undefined
    inOneStep(() => {
      for (const top of workspace.getTopBlocks()) top.dispose()
      let y = MARGIN
      for (const stack of stacks) {
        y += this.#append(stack, y, !isFirst).getHeightWidth().height + GAP
      }
    })
    this.#code = code
    this.#written = writeJavaScript(programIn(workspace)).text
    this.#spans = spans
    this.#refresh(program)
    workspace.scroll(0, 0)
  }

  mark({ running, problem, notes = [] }: Marks): void {
    for (const [marked, name] of this.#marked) marked.removeClass(name)
    const places = [
      ...notes.map((note) => [note, 'noted-block'] as const),
      [running, 'running-block'] as const,
      [problem, 'problem-block'] as const,
    ]
    this.#marked = places.flatMap(([place, name]) => {
      const found = this.#blockAt(place)
      return found ? [[found, name]] : []
    })
    for (const [marked, name] of this.#marked) marked.addClass(name)
    const lit = this.#blockAt(problem ?? running)
    if (lit && !this.#workspace.isDragging()) this.#reveal(lit)
  }

  /** With no place, the focus goes to the start. */
  focus(place?: Span): void {
    const target = this.#blockAt(place) ?? this.#start
    if (!target) return
    Blockly.getFocusManager().focusNode(target)
    if (place) this.#reveal(target)
  }

  undo(): void {
    this.#workspace.undo(false)
  }

  setScale(scale: number): void {
    this.#toolboxScale = scale * 0.9
    this.#workspace.setScale(scale)
    this.#workspace.scroll(0, 0)
  }

  zoom(by: 1 | -1): void {
    this.#workspace.zoom(0, 0, by)
  }

  deleteStrays(): void {
    const strays = this.#workspace.getTopBlocks().filter((top) => !isTop(top))
    inOneStep(() => strays.forEach((top) => top.dispose()))
  }

  destroy(): void {
    this.#resizes.disconnect()
    this.#workspace.dispose()
  }

  get #start(): Blockly.BlockSvg | undefined {
    return this.#workspace.getTopBlocks().find(({ type }) => type === 'start')
  }

  #blockAt(place: Span | null | undefined): Blockly.BlockSvg | undefined {
    if (!place || place.to === 0) return undefined
    const found = this.#workspace.getBlockById(blockAt(this.#spans, place) ?? '')
    return (found?.isShadow() ? found.getParent() : found) ?? undefined
  }

  /** Of a tall or a wide block, its top left corner is what must be in sight. */
  #reveal(target: Blockly.BlockSvg): void {
    const { x, y } = target.getRelativeToSurfaceXY()
    this.#workspace.scrollBoundsIntoView(new Blockly.utils.Rect(y, y + 64, x, x + 120))
  }

  /** Puts a stack at the left edge, and draws it so that it can be measured. */
  #append(stack: State, y: number, recordUndo: boolean): Blockly.BlockSvg {
    const state = { ...stack, x: MARGIN, y }
    const top = Blockly.serialization.blocks.append(state, this.#workspace, { recordUndo })
    if (!(top instanceof Blockly.BlockSvg)) throw new Error('the workspace is not drawn')
    Blockly.renderManagement.triggerQueuedRenders(this.#workspace)
    return top
  }

  #add(model: Blockly.BlockSvg): void {
    const workspace = this.#workspace
    if (!model.isEnabled()) return
    const touched = workspace.getBlockById(this.#lastTouched ?? '')?.getRootBlock()
    const top = touched && isTop(touched) ? touched : this.#start
    const state = Blockly.serialization.blocks.save(model, { saveIds: false })
    if (!state || !top) return
    inOneStep(() => {
      const added = this.#append(state, workspace.getBlocksBoundingBox().bottom + GAP, true)
      const own = added.outputConnection ?? added.previousConnection
      if (own) placeFor(added, top)?.connect(own)
      this.#lastTouched = added.id
      Blockly.renderManagement.triggerQueuedRenders(workspace)
      this.#reveal(added)
    })
  }

  #hear(event: Blockly.Events.Abstract): void {
    const workspace = this.#workspace
    const isDrag = event instanceof Blockly.Events.BlockDrag
    if (isDrag || event instanceof Blockly.Events.Click) this.#lastTouched = event.blockId
    if ((event.isUiEvent && !isDrag) || workspace.isDragging()) return
    // Undoing the change of name brings these back too, so they need no place among the undos.
    if (event instanceof Blockly.Events.BlockChange && event.element === 'field') {
      quietly(() => followNames(workspace, event))
    }

    quietly(() => this.#makeRoom())

    const program = programIn(workspace)
    const { text, spans } = writeJavaScript(program)
    const hasChanged = text !== this.#written
    this.#written = text
    if (hasChanged) this.#code = text
    if (text === this.#code) this.#spans = spans
    if (hasChanged) this.options.onchange(text)
    this.#refresh(program, event instanceof Blockly.Events.BlockFieldIntermediateChange)
  }

  /** A stack that grows pushes down those that it would cover. One that was just put down stays. */
  #makeRoom(): void {
    const placed: Blockly.utils.Rect[] = []
    for (const top of this.#workspace.getTopBlocks(true)) {
      for (const above of top.id === this.#lastTouched ? [] : placed) {
        const own = top.getBoundingRectangle()
        if (own.intersects(above)) top.moveBy(0, above.bottom + GAP - own.top)
      }
      placed.push(top.getBoundingRectangle())
    }
  }

  #refresh(program: BlockProgram, isTyping = false): void {
    quietly(() => {
      for (const top of this.#workspace.getTopBlocks()) {
        for (const each of top.getDescendants(false)) each.setDisabledReason(!isTop(top), STRAY)
      }
    })
    if (!isTyping) this.#fillToolbox(program)
    this.options.onshow({ program, spans: this.#spans })
  }

  #fillToolbox(program: BlockProgram): void {
    const { level } = this.options
    const shelves = toolboxFor(level, program)
    const isLong = shelves.flatMap(({ blocks }) => blocks).length > BLOCKS_WITHOUT_HEADINGS
    const contents = shelves.flatMap(({ title, blocks }) => [
      ...(isLong ? [{ kind: 'label', text: title, gap: 6 }] : []),
      ...blocks.map((each) => ({ kind: 'block', gap: 12, ...toState(each, level.commands) })),
    ])
    const toolbox = JSON.stringify(contents)
    if (toolbox === this.#toolbox) return
    this.#toolbox = toolbox
    this.#workspace.updateToolbox({ kind: 'flyoutToolbox', contents })
    leaveOnlyOptions(this.#workspace.getFlyout()?.getWorkspace().getCanvas())
  }
}

/** To a screen reader the toolbox is a list of options. Blockly leaves their sockets in it, which have no names. */
function leaveOnlyOptions(list: SVGElement | undefined): void {
  for (const part of list?.querySelectorAll('[role], [tabindex], [aria-label]') ?? []) {
    if (part.role === 'option') part.removeAttribute('aria-owns')
    else if (!part.querySelector('[role=option]') && !part.closest('[role=option]'))
      part.ariaHidden = 'true'
  }
}

/** One Undo takes all of it back. */
function inOneStep(change: () => void): void {
  Blockly.Events.setGroup(true)
  try {
    change()
  } finally {
    Blockly.Events.setGroup(false)
  }
}

function quietly(change: () => void): void {
  Blockly.Events.disable()
  try {
    change()
  } finally {
    Blockly.Events.enable()
  }
}
