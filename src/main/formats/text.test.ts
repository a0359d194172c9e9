import { expect, it } from 'vitest'
import { decodeText } from './text'

it('reads the characters in which Windows-1252 differs from Latin-1', () => {
  expect(decodeText(Buffer.from([0x93, 0x80, 0x35, 0x92, 0xe9, 0x94, 0x96]))).toBe('“€5’é”–')
})

it('keeps UTF-8 that is cut short in the middle of a character', () => {
  expect(decodeText(Buffer.from('é”').subarray(0, -1))).toBe('é\uFFFD')
})
