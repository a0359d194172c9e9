import { expect, it } from 'vitest'
import { decodeText } from './text'

it('gives every kind of line end as one line feed', () => {
  expect(decodeText(Buffer.from('a\nb\r\nc\rd\r\r\ne\r\rf'))).toBe('a\nb\nc\nd\ne\n\nf')
})

it('keeps UTF-8 that is cut short in the middle of a character', () => {
  expect(decodeText(Buffer.from('é”').subarray(0, -1))).toBe('é\uFFFD')
})
