// Blockly's blocks, and the way between them and a program's. Each carries its look as its state.
import * as Blockly from 'blockly/core'
import type { CommandInfo } from '../../../games/kit/course'
import {
  isCall,
  KINDS,
  lookOf,
  partsOf,
  type Field,
  type Kind,
  type KindInfo,
} from '../../ui/blocks/kinds'
import { number, type Block, type BlockProgram } from '../../ui/blocks/program'
import { tidyField } from './typed-fields'

export type State = Blockly.serialization.blocks.State

/** A call's state. A command's name is not among its words, so it is kept here. */
interface CallState {
  readonly look: KindInfo
  readonly name: string
}

const BODY = 'body'
export const fieldName = (index: number): string => `field${index}`
const valueName = (index: number): string => `value${index}`

/** What a screen reader calls each kind of field. */
const FIELD_TITLES = {
  name: 'name',
  names: 'names of its values',
  key: 'name of the part',
  text: 'text',
  items: 'items, with commas between them',
}

/** What was typed in the spaces that a call has lost, so that Undo brings it back. */
const lostValues = new WeakMap<Blockly.Block, (State | null | undefined)[]>()
const calls = new WeakMap<Blockly.Block, CallState>()

function makeField(field: Field): Blockly.Field {
  if (typeof field !== 'string') {
    return new Blockly.FieldDropdown(field.map(([words, value]) => [words, value]))
  }
  if (field === 'label') return new Blockly.FieldLabelSerializable('')
  if (field === 'number') return new Blockly.FieldNumber(0, -1e9, 1e9)
  const input = new Blockly.FieldTextInput('', undefined, { spellcheck: false })
  // Only what is typed is tidied, since a name that was read must stay the same in every block.
  input.setValidator((typed) =>
    Blockly.WidgetDiv.isVisible() && Blockly.Events.isEnabled() ? tidyField(field, typed) : typed,
  )
  input.setAriaTypeName(FIELD_TITLES[field])
  return input
}

function build(target: Blockly.Block, look: KindInfo): void {
  let waiting: [Blockly.Field | string, string?][] = []
  function fill(input: Blockly.Input) {
    for (const [field, name] of waiting) input.appendField(field, name)
    waiting = []
  }
  for (const part of partsOf(look)) {
    if (part.type === 'words') waiting.push([part.words])
    else if (part.type === 'field') waiting.push([makeField(part.field), fieldName(part.index)])
    else if (part.type === 'body') {
      if (waiting.length > 0) fill(target.appendDummyInput())
      target.appendStatementInput(BODY)
    } else {
      const input = target.appendValueInput(valueName(part.index))
      fill(input.setCheck(part.type === 'question' ? 'Boolean' : null))
    }
  }
  if (waiting.length > 0) fill(target.appendDummyInput())

  const { role } = look
  if (role === 'statement') target.setPreviousStatement(true)
  if (role === 'statement' || role === 'top') target.setNextStatement(true)
  else target.setOutput(true, role === 'question' ? 'Boolean' : null)
  target.setInputsInline(true)
  target.setStyle(look.family)
  target.setTooltip(look.help)
}

for (const [kind, look] of Object.entries(KINDS)) {
  Blockly.Blocks[kind] = isCall({ kind: kind as Kind })
    ? {
        init: () => undefined,
        saveExtraState(this: Blockly.Block) {
          return calls.get(this)
        },
        loadExtraState(this: Blockly.Block, state: CallState) {
          calls.set(this, state)
          build(this, state.look)
        },
      }
    : {
        init(this: Blockly.Block) {
          build(this, look)
        },
      }
}

const valueInputs = ({ inputList }: Blockly.Block) =>
  inputList.filter(({ name }) => name.startsWith('value'))

/** Gives a call of the learner's function a space for each of its parameters. */
export function resizeCall(target: Blockly.Block, count: number): void {
  const state = calls.get(target)
  const had = valueInputs(target).length
  if (!state || had === count) return
  const lost = lostValues.get(target) ?? []
  lostValues.set(target, lost)
  for (let index = had; index < count; index++) {
    target
      .appendValueInput(valueName(index))
      .connection?.setShadowState(lost[index] ?? toState(number(1), []))
  }
  const label = String(target.getFieldValue(fieldName(0)))
  for (let index = count; index < had; index++) {
    lost[index] = target.getInput(valueName(index))?.connection?.getShadowState(true)
    target.removeInput(valueName(index))
  }
  // The first space may have held the name too.
  if (!target.getField(fieldName(0))) {
    target.appendDummyInput().appendField(new Blockly.FieldLabelSerializable(label), fieldName(0))
  }
  calls.set(target, { ...state, look: { ...state.look, layout: `[]${' ()'.repeat(count)}` } })
}

const isTypedIn = ({ kind }: Block) => ['number', 'text', 'direction'].includes(kind)
/** These spaces take a list, so a number would be no use in them. */
const takesList = ({ kind }: Block, index: number) =>
  ['forEach', 'length', 'part'].includes(kind) || (kind === 'item' && index === 1)

export function toState(block: Block, commands: readonly CommandInfo[]): State {
  const look = lookOf(block, commands)
  const state = { type: block.kind, id: block.id, fields: {}, inputs: {} } satisfies State
  const { fields, inputs }: Required<Pick<State, 'fields' | 'inputs'>> = state
  for (const part of partsOf(look)) {
    if (part.type === 'words') continue
    if (part.type === 'field') fields[fieldName(part.index)] = block.fields[part.index]
    else if (part.type === 'body') inputs[BODY] = { block: stackState(block.body, commands) }
    else {
      const value = block.values[part.index]
      if (!value) continue
      const inner = toState(value, commands)
      // A value can be typed straight into a space, and dragging a block out of one leaves a 0.
      const isForTyping = part.type === 'value' && !takesList(block, part.index)
      const shadow = isForTyping ? toState(number(0), []) : undefined
      inputs[valueName(part.index)] =
        isForTyping && isTypedIn(value) ? { shadow: inner } : { block: inner, shadow }
    }
  }
  if (look.role === 'top') return { ...state, next: { block: stackState(block.body, commands) } }
  return isCall(block) ? { ...state, extraState: { look, name: block.fields[0] } } : state
}

export function stackState(
  stack: readonly Block[],
  commands: readonly CommandInfo[],
): State | undefined {
  return stack.reduceRight<State | undefined>(
    (below, block) => ({ ...toState(block, commands), ...(below && { next: { block: below } }) }),
    undefined,
  )
}

export const isTop = ({ type }: Blockly.Block): boolean => KINDS[type as Kind].role === 'top'

export function fromBlockly(source: Blockly.Block): Block {
  const fields = [0, 1].flatMap((index) => {
    const field = source.getField(fieldName(index))
    return field ? String(field.getValue()) : []
  })
  const name = calls.get(source)?.name
  return {
    kind: source.type as Kind,
    id: source.id,
    fields: name && fields.length === 0 ? [name] : fields,
    values: valueInputs(source).map(({ connection }) => stackFrom(connection?.targetBlock())[0]),
    body: stackFrom(isTop(source) ? source.getNextBlock() : source.getInputTargetBlock(BODY)),
  }
}

function stackFrom(first: Blockly.Block | null | undefined): Block[] {
  const stack: Block[] = []
  for (let each = first; each; each = each.getNextBlock()) {
    if (!each.isInsertionMarker()) stack.push(fromBlockly(each))
  }
  return stack
}

export function programIn(workspace: Blockly.Workspace): BlockProgram {
  const tops = workspace.getTopBlocks(true)
  const [start] = tops.filter(({ type }) => type === 'start')
  return {
    functions: tops.filter((each) => isTop(each) && each !== start).map(fromBlockly),
    main: start ? fromBlockly(start).body : [],
    strays: tops
      .filter((each) => !isTop(each))
      .map(stackFrom)
      .filter(({ length }) => length > 0),
  }
}

/** Where a block that is clicked in the toolbox goes: the first empty space, or the program's end. */
export function placeFor(added: Blockly.Block, top: Blockly.Block): Blockly.Connection | undefined {
  if (added.outputConnection) {
    const spaces = top.getDescendants(true).flatMap(valueInputs)
    return spaces.find(({ connection }) => !connection?.isConnected())?.connection ?? undefined
  }
  let end = top.lastConnectionInStack(true)
  const inside = end?.getSourceBlock().getInput(BODY)?.connection
  if (inside && !inside.isConnected()) end = inside
  return end ?? undefined
}
