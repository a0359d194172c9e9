import type { Finding } from './finding'

const WRAPPER = /^[ \t]*(?:```\w*|<\/?script[^>\n]*>)[ \t]*$/gim

/** The lines that a web page or a chat puts round code, copied along with it. */
export function findWrapping(text: string): Finding | undefined {
  const edits = Array.from(text.matchAll(WRAPPER), ({ 0: line, index: from }) => {
    return { from, to: Math.min(from + line.length + 1, text.length), insert: '' }
  })
  const [first] = edits
  if (!first || text.slice(0, first.from).trim()) return undefined
  const message = 'This line was copied along with the program, but is not JavaScript.'
  return { from: first.from, to: first.to, message, fix: { label: 'Take it out', edits } }
}
