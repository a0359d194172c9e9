import type { Identifier } from 'acorn'
import type { CodeLevel, Course } from '../../games/kit/course'
import { inserting, replacing, shorten, spanOf, type Finding } from './finding'
import { pythonWord } from './python'
import { KEYWORDS, misspelt, nearestName } from './spelling'
import type { Tree } from './tree'

/**
 * Explains a name that JavaScript failed to find. It is asked only after that has happened, since
 * no reading of the text can be sure which names will exist.
 */
export function explainUnknownName(
  tree: Tree,
  name: string,
  near: number,
  course: Course,
  level: CodeLevel,
): (Finding & { readonly ruledOut?: boolean }) | undefined {
  const uses = tree.nodes.filter(
    (node): node is Identifier =>
      node.type === 'Identifier' && node.name === name && tree.isFree(node),
  )
  const use = uses.find(({ start }) => start >= near) ?? uses[0]
  if (!use) return undefined
  const span = spanOf(use)

  if (course.explainAbsent && course.commands.some((command) => command.name === name)) {
    const { message, instead } = course.explainAbsent(name)
    return { ...span, message, ruledOut: true, fix: instead ? replacing(span, instead) : undefined }
  }
  const own = tree.variables.filter(({ defs }) => defs.length > 0).map((variable) => variable.name)
  if (own.includes(name)) {
    const message = `\`${shorten(name)}\` was made inside other curly brackets, and exists only there. Make it before them.`
    return { ...span, message }
  }
  const python = pythonWord(name, span.from)
  if (python) return python
  const parent = tree.parentOf(use)
  const called = parent?.type === 'CallExpression' && parent.callee === use
  const known = [...level.commands, ...own, ...KEYWORDS, 'console', 'true', 'false', 'Math']
  const meant =
    nearestName(name, known) ?? level.commands.find((command) => called && hasWord(command, name))
  if (meant) return misspelt({ ...span, text: name }, meant)

  if (called) {
    const commands = level.commands.map((command) => `\`${command}\``).join(', ')
    return {
      ...span,
      message: `There is no command \`${shorten(name)}\`. This level has ${commands}.`,
    }
  }
  if (
    parent?.type === 'MemberExpression' &&
    level.commands.includes(tree.textOf(parent.property))
  ) {
    const message = `A command needs no \`${shorten(name)}.\` before it.`
    return { ...span, message, fix: replacing(spanOf(parent), tree.textOf(parent.property)) }
  }
  if (parent?.type === 'MemberExpression' && parent.object === use) {
    return {
      ...span,
      message: `There is no \`${shorten(name)}\` here. A program has only the level’s commands and what it makes itself.`,
    }
  }
  const line = `let ${name} = 0;`
  return {
    ...span,
    message: `\`${shorten(name)}\` has not been made yet. Create it first, with \`let\`.`,
    fix: inserting(0, `${line}\n`, `Add \`${shorten(line)}\``),
  }
}

/** `shoot` and `up` are words of `shootBall` and `moveUp`. */
const hasWord = (command: string, word: string): boolean =>
  command.split(/(?=[A-Z])/).some((part) => part.toLowerCase() === word.toLowerCase())
