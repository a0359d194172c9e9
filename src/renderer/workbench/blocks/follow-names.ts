import type * as Blockly from 'blockly/core'
import { fieldName, fromBlockly, programIn, resizeCall } from './blockly-blocks'
import { isCall } from '../../ui/blocks/kinds'
import { blocksOf, itemsOf, nameOf, parametersOf } from '../../ui/blocks/program'
import { usesVariable, variablesOf } from '../../ui/blocks/variables'

/** After a name has been typed over, the blocks that used the old one take the new one. */
export function followNames(
  workspace: Blockly.Workspace,
  { blockId = '', name: field, oldValue, newValue }: Blockly.Events.BlockChange,
): void {
  const source = workspace.getBlockById(blockId)
  if (!source) return
  const changed = fromBlockly(source)
  const program = programIn(workspace)
  const isFunction = changed.kind.startsWith('function')
  const isParameters = isFunction && field === fieldName(1)
  const [before, after] = [itemsOf(String(oldValue)), itemsOf(String(newValue))]

  function rename(blocks: readonly Blockly.Block[], uses: typeof usesVariable, known: string[]) {
    for (const each of blocks) {
      const label = each.getField(fieldName(0))
      const name = String(label?.getValue())
      const renamed = before.length === after.length && after[before.indexOf(name)]
      if (renamed && !known.includes(name) && uses(fromBlockly(each))) label?.setValue(renamed)
    }
  }

  const all = workspace.getAllBlocks()
  if (isParameters) {
    rename(source.getDescendants(false), usesVariable, after)
    for (const each of all) {
      const calls =
        isCall(fromBlockly(each)) && each.getFieldValue(fieldName(0)) === nameOf(changed)
      if (calls) resizeCall(each, parametersOf(changed).length)
    }
  } else if (isFunction) {
    rename(all, isCall, program.functions.map(nameOf))
  } else if (field === fieldName(0) && variablesOf([changed]).length > 0) {
    rename(all, usesVariable, variablesOf(blocksOf(program)))
  }
}
