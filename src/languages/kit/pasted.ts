import { editing, replacing, sure, type Finding } from '../../judge/advice/finding'

const WRAPPER = /^[ \t]*(?:```\w*|<\/?script[^>\n]*>)[ \t]*$/gim
const WEB_PAGE = /^<(?:!doctype|\?xml|html|head|meta|body|div|p|pre|code|span|br)\b/i
const LINE_END = /<(?:br\b[^<>]*|\/(?:p|div|li|pre))>\n?/gi
const TAG = /<[!?/]?[a-z][^<>]*>/gi
const ENTITY = /&(lt|gt|amp|quot|apos|nbsp|#39|#039);/g
const SIGNS: Readonly<Record<string, string>> = { lt: '<', gt: '>', amp: '&', quot: '"', nbsp: ' ' }

const signOf = (name: string) => SIGNS[name] ?? "'"

/** A program that is still inside what carried it: a web page, rich text, or the marks of a chat. */
export function findWrapping(language: string, text: string): Finding | undefined {
  const from = text.length - text.trimStart().length
  const start = { from, to: Math.min(from + 1, text.length) }
  if (text.startsWith('{\\rtf', from)) {
    const message =
      'This is rich text from a word processor, and not a plain program. Save it as plain text, or copy the code out of it.'
    return { ...start, message }
  }
  if (WEB_PAGE.test(text.slice(from))) {
    const message = 'This is a web page, and not a plain program. Copy the code out of the page.'
    const code = text
      .replace(LINE_END, '\n')
      .replace(TAG, '')
      .replace(ENTITY, (_, name: string) => signOf(name))
    const fix = replacing({ from: 0, to: text.length }, code, 'Keep only the code')
    return { ...start, message, fix }
  }
  const edits = Array.from(text.matchAll(WRAPPER), ({ 0: line, index }) => {
    return { from: index, to: Math.min(index + line.length + 1, text.length), insert: '' }
  })
  const [first] = edits
  if (!first || first.from > from) return undefined
  const message = `This line was copied along with the program, but is not ${language}.`
  return { from: first.from, to: first.to, message, fix: editing('Take it out', edits) }
}

/** A web form sends `<` as `&lt;`. */
export function findEntity(language: string, text: string, at: number): Finding | undefined {
  const edits = Array.from(text.matchAll(ENTITY), ({ 0: entity, 1: name = '', index }) => {
    return { from: index, to: index + entity.length, insert: signOf(name) }
  })
  const near = edits.findLast(({ from }) => from <= at)
  if (!near || text.slice(near.from, at).includes('\n')) return undefined
  const { from, to, insert } = near
  const sign = insert === ' ' ? 'a space' : `\`${insert}\``
  const message = `A web page has changed ${sign} into \`${text.slice(from, to)}\`. ${language} needs it changed back.`
  return sure({ from, to, message, fix: editing('Change it back', edits) })
}
