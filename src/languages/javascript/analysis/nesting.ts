import type { AnyNode, Program } from 'acorn'
import { counted } from '../../../base/words'
import { spanOf, type Finding } from '../../../judge/advice/finding'
import { isCloser, isOpener, type Token } from './parse'

/** The parser, the analysis and the engine all recurse, so a program's depth is checked before them. */
export const NESTING = {
  /** Brackets, blocks, calls and the like, one inside another. */
  depth: 100,
  /** Links of an `else if` chain or a sum. A person sees a list there, though the parser nests it. */
  chain: 500,
} as const

const TOO_DEEP = `This program has too many brackets or other parts inside one another. The limit is ${NESTING.depth} deep.`
const TOO_LONG = `This chain is too long. A row of \`else if\`, or of signs such as \`+\`, may have ${counted(NESTING.chain, 'link')} at most.`

/** This needs no parser, and sees the round brackets that leave nothing in a syntax tree. */
export function findDeepBrackets(tokens: readonly Token[]): Finding | undefined {
  let depth = 0
  for (const token of tokens) {
    if (isCloser(token) && depth > 0) depth--
    if (isOpener(token) && ++depth > NESTING.depth) {
      return { from: token.from, to: token.to, message: TOO_DEEP }
    }
  }
  return undefined
}

/** What is said of a program that the parser had no stack for. Where that happens depends on the computer. */
export const TOO_DEEP_TO_PARSE: Finding = {
  from: 0,
  to: 0,
  message: `${TOO_DEEP} A chain, such as a row of \`else if\` or a sum, may have ${counted(NESTING.chain, 'link')}.`,
}

export function findDeepNesting(root: Program): Finding | undefined {
  const waiting = [{ node: root as AnyNode, depth: 0, links: 0 }]
  for (const { node, depth, links } of waiting) {
    if (depth > NESTING.depth) return { ...spanOf(node), message: TOO_DEEP }
    if (links > NESTING.chain) return { ...spanOf(node), message: TOO_LONG }
    for (const child of Object.values(node).flat().filter(isNode)) {
      if (continuesChain(node, child)) waiting.push({ node: child, depth, links: links + 1 })
      else waiting.push({ node: child, depth: depth + Number(addsLevel(node, child)), links })
    }
  }
  return undefined
}

const isNode = (value: unknown): value is AnyNode =>
  typeof value === 'object' && value !== null && 'type' in value

const isOperation = (node: AnyNode) =>
  node.type === 'BinaryExpression' || node.type === 'LogicalExpression'

function continuesChain(node: AnyNode, child: AnyNode): boolean {
  if (isOperation(node)) return node.left === child && isOperation(child)
  return 'alternate' in node && node.alternate === child && node.type === child.type
}

/** Nodes that a person would not count as a level of their own. */
const FLAT =
  /^(Identifier|Literal|ExpressionStatement|Property|VariableDeclarator|TemplateElement)$/

function addsLevel(node: AnyNode, child: AnyNode): boolean {
  if (child.type !== 'BlockStatement') return !FLAT.test(child.type)
  return node.type === 'BlockStatement' || node.type === 'Program'
}
