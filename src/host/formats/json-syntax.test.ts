import fc from 'fast-check'
import { expect, it } from 'vitest'
import { JSON_LIMITS, offsetOf, parseJson } from './json-syntax'

it('reads any JSON the same with comments and trailing commas in it', () => {
  fc.assert(
    fc.property(fc.json({ stringUnit: 'binary' }), (json) => {
      const value = JSON.parse(json)
      const typed = JSON.stringify(value, null, '\t')
        .replace(/\n(?=\t*[\]}])/g, ', /* last */\n')
        .replaceAll('\n', '\u00A0// "a note", [\r')
      expect(parseJson(json)).toEqual({ ok: true, value })
      expect(parseJson(typed)).toEqual({ ok: true, value: JSON.parse(JSON.stringify(value)) })
    }),
  )
})

it('finds a slip in just those texts that JSON.parse refuses', () => {
  const pieces = [...'{}[]:,"\\-.0e1 \n\tu', '"a"', '"a":', 'true', 'null', '\\u00e9']
  const texts = fc.array(fc.constantFrom(...pieces), { maxLength: 7 }).map((all) => all.join(''))
  const isJson = (text) => {
    try {
      JSON.parse(text)
      return true
    } catch {
      return false
    }
  }
  fc.assert(
    fc.property(texts, (text) => {
      fc.pre(!/,\s*[\]}]/.test(text))
      expect(parseJson(text).ok).toBe(isJson(text))
    }),
    { numRuns: 5000 },
  )
})

it.each([
  ['{"a": 1 ▸"b": 2}', 'A comma is missing'],
  ['{"a" ▸1}', 'A colon should come here'],
  ['{"a": ▸}', 'A value should come here'],
  ['[1,▸,2]', 'A value should come here'],
  ['{▸,}', 'A key in straight double quotes'],
  ['{▸a: 1}', 'straight double quotes'],
  ['{"a": ▸\'b\'}', 'straight double quotes'],
  ['{"a": [1▸}', 'A closing ] is missing'],
  ['{"a": [1, "b"▸: 2}', 'A closing ] is missing'],
  ['{"a": 1▸', 'A closing } is missing'],
  ['{}▸}', 'Nothing should follow'],
  ['{"a": ▸"b,\n"c": 1}', 'no closing quote'],
  ['{"a": "C:▸\\games"}', 'A backslash in text must be doubled'],
  ['{"a": "b▸\tc"}', 'For a tab, write \\t'],
  ['{"a": ▸.5}', 'A number is written like'],
  ['{"a": ▸07}', 'A number is written like'],
  ['{"a": 0,▸5}', 'A number is written like'],
  ['{"a": ▸NaN}', 'A number is written like'],
  ['▸```json\n{}\n```', 'Delete the lines of ```'],
  ['{"a": ▸True}', 'in small letters'],
  ['{"a": 1, ▸"\\u0061": 2}', '"a" is given twice'],
  ['{ ▸/* a', 'no closing */'],
])('places and explains the slip in %j', (marked, words) => {
  expect(parseJson(marked.replace('▸', '')).error).toEqual({
    offset: marked.indexOf('▸'),
    message: expect.stringContaining(words),
  })
})

it('takes JSON up to each limit, and names the limit beyond it', () => {
  const { depth, entries } = JSON_LIMITS
  const nested = (count) => '['.repeat(count) + ']'.repeat(count)
  const list = (count, item = '0') => `[${Array(count).fill(item).join()}]`
  expect(parseJson(nested(depth)).ok).toBe(true)
  expect(parseJson(nested(depth + 1)).error.message).toContain('100 deep at most')
  expect(parseJson(list(entries)).ok).toBe(true)
  expect(parseJson(list(entries + 1)).error.message).toContain('100,000 entries at most')
  expect(parseJson(list(10, list(entries))).error.message).toContain('1,000,000 values')
})

it('places a value by its path, and a missing one at its parent', () => {
  const text = '{"a": [0, {"b": 1}], "b": 2}'
  expect(offsetOf(text, ['a', 1, 'b'])).toBe(text.indexOf('1'))
  expect(offsetOf(text, ['a', 1, 'c'])).toBe(text.indexOf('{"b"'))
})
