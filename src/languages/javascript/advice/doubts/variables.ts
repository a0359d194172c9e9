import type { AnyNode } from 'acorn'
import { range } from '../../../../base/lists'
import {
  contains,
  editing,
  guess,
  inserting,
  quote,
  removal,
  replacing,
  replacingAll,
  spanOf,
  withOwnLine,
  type Finding,
} from '../../../../judge/advice/finding'
import { methodOf } from '../../analysis/influence'
import { misspelt, nearestNames, ownName } from '../spelling'
import { isLoop, type Tree } from '../../analysis/tree'
import { changedBy, isCallee, madeAt, operatorOf, type Check } from './check'

/** Only this many calls of a function are tried as those that meant the command. */
const MAX_CALLS = 8

export const comparesForNothing: Check = (node, { tree, parent }) => {
  if (node.type !== 'BinaryExpression' || parent?.type !== 'ExpressionStatement') return undefined
  if (!node.operator.startsWith('==') || node.left.type !== 'Identifier') return undefined
  const span = operatorOf(tree, node)
  const message = `\`${node.operator}\` only compares. To store a value, write one \`=\`.`
  return { ...span, message, fix: replacing(span, '=') }
}

/** Outside strict mode, `let = 0` is valid: it sets a variable that is called `let`. */
export const namelessVariable: Check = (node) =>
  node.type === 'Identifier' && node.name === 'let'
    ? { ...spanOf(node), message: 'This variable needs a name. Type one after `let`.' }
    : undefined

/** Such as `rows + 1;`. */
export const sumForNothing: Check = (node, { tree, parent }) => {
  if (node.type !== 'BinaryExpression' || !/^[-+]$/.test(node.operator)) return undefined
  const isIdle =
    parent?.type === 'ExpressionStatement' ||
    (parent?.type === 'ForStatement' && parent.update === node)
  if (!isIdle || node.left.type !== 'Identifier') return undefined
  const sign = `${node.operator}=`
  const message = `This works out a number, but does not store it, so ${quote(node.left.name)} stays the same. Write \`${sign}\`.`
  return { ...spanOf(node), message, fix: replacing(operatorOf(tree, node), sign) }
}

/** A variable or a function has the name of a command that the program still means to call. */
export const hidesCommand: Check = (node, { tree, commands }) => {
  const variable = madeAt(tree, node)
  const command = variable && commands.find(({ name }) => name === variable.name)
  if (!variable || !command) return undefined
  const mentions = [...new Set(tree.mentionsOf(variable))]
  const calls = mentions.filter((mention) => isCallee(tree, mention))
  const name = ownName(command.name, tree.text)
  const own = functionMadeAt(tree, node)
  const renamed = (places: readonly AnyNode[]): Finding => ({
    ...spanOf(node),
    message: `\`${command.name}\` is already the name of a command, and this ${own ? 'function' : 'variable'} hides it. Choose another name, such as \`${name}\`.`,
    fix: replacingAll(places.map(spanOf), name, `Rename it \`${name}\``),
    governs: { from: 0, to: tree.text.length },
  })
  if (!own) {
    if (calls.length === 0) return undefined
    // The program may have several variables of that name, such as the counters of two loops.
    const isNamesake = (use: AnyNode) => tree.variableOf(use)?.name === command.name
    return renamed(tree.nodes.filter((use) => isNamesake(use) && !isCallee(tree, use)))
  }

  // Calls inside the function mean the command. Outside it they may mean either.
  const outside = calls.filter((call) => !contains(spanOf(own), spanOf(call)))
  const fitting = outside.filter((call) => {
    const given = tree.parentOf(call)
    return given?.type === 'CallExpression' && given.arguments.length === own.params.length
  })
  const all = renamed([node, ...fitting])
  if (fitting.length <= 1 || own.params.length !== command.parameters) return all
  const allButSome = [1, 2].flatMap((count) =>
    range(Math.min(fitting.length, MAX_CALLS)).map((at) => fitting.toSpliced(-1 - at, count)),
  )
  return [
    guess(all),
    ...allButSome.map((places) => guess(renamed([node, ...places]))),
    { ...all, fix: undefined, probe: all.fix?.edits },
  ]
}

function functionMadeAt(tree: Tree, name: AnyNode) {
  const maker = tree.parentOf(name)
  const made = maker?.type === 'VariableDeclarator' ? maker.init : maker
  const isNamed = maker && 'id' in maker && maker.id === name
  return isNamed && made && 'params' in made ? made : undefined
}

export const twoFunctionsOfOneName: Check = (node, { tree }) => {
  if (node.type !== 'FunctionDeclaration' || !node.id) return undefined
  const [first, second] = tree.variableOf(node.id)?.defs ?? []
  if (first?.type !== 'FunctionName' || second?.node !== (node as unknown)) return undefined
  return {
    ...spanOf(node.id),
    message: `There is already a function called ${quote(node.id.name)}, and this one replaces it. Give each its own name, or keep only one.`,
    fix: replacing(withOwnLine(tree.text, spanOf(node)), '', 'Take out this one'),
  }
}

/** Such as `let rows;` before `rows++`, which gives `NaN`. */
export const noFirstValue: Check = (node, { tree, parent }) => {
  const variable = madeAt(tree, node)
  if (!variable || parent?.type !== 'VariableDeclarator' || parent.init) return undefined
  const uses = tree.mentionsOf(variable).flatMap((use) => tree.parentOf(use) ?? [])
  const isSet = (use: AnyNode) =>
    use.type === 'AssignmentExpression' &&
    use.operator === '=' &&
    !tree.within(use.right).some((part) => tree.variableOf(part) === variable)
  const changes = uses.filter((use) => changedBy(use)?.name === variable.name)
  const declaration = tree.parentOf(parent)
  const holder = declaration && tree.parentOf(declaration)
  if (changes.some(isSet) || (holder && 'left' in holder)) return undefined
  const grows = uses.some((use) => methodOf(tree.parentOf(use) ?? use) === 'push')
  if (!grows && changes.length === 0) return undefined
  const [value, lack] = grows ? ['[]', 'no array to add to'] : ['0', 'no number to count from']
  const message = `${quote(variable.name)} has no first value, so there is ${lack}. Start it with \`= ${value}\`.`
  return { ...spanOf(node), message, fix: inserting(node.end, ` = ${value}`, `Add \`= ${value}\``) }
}

/** A second `let` in a block makes a second variable, and leaves the first as it was. */
export const madeAgainInside: Check = (node, { tree, parent }) => {
  if (node.type !== 'VariableDeclaration' || node.kind === 'var') return undefined
  const [made] = node.declarations
  if (!parent || isLoop(parent) || made?.id.type !== 'Identifier' || !made.init) return undefined
  const { name } = made.id
  let scope = tree.variableOf(made.id)?.scope.upper
  while (scope && !scope.set.has(name)) scope = scope.upper
  if (!scope) return undefined
  return {
    ...spanOf(node),
    message: `\`${node.kind}\` makes a second ${quote(name)}, which exists only in these curly brackets. To change the first one, leave out the \`${node.kind}\`.`,
    fix: editing(`Take out \`${node.kind}\``, [removal({ from: node.start, to: made.start })]),
  }
}

/** Storing in a name that was never made is no error: it makes a second variable. */
export const storedInMisspeltName: Check = (node, { tree }) => {
  const changed = changedBy(node)
  if (!changed || !tree.isFree(changed) || changed.name.length < 3) return undefined
  const names = tree.variablesAt(node, 50)
  return nearestNames(changed.name, names).map((meant) =>
    misspelt({ ...spanOf(changed), text: changed.name }, meant),
  )
}
