import { expect, it } from 'vitest'
import { kindOf } from './file-kind'

it.each([
  ['mine', '// My room\n{ "map": [] }', 'level'],
  ['mine.txt', '{ "format": 1, "game": "escape"', 'level'],
  ['broken.json', 'format: 1', 'level'],
  ['week-3.json', '{ "format": 1, "game": "striker" }', 'course-level'],
  ['x.json', '{"format":1,"game":"escape","rules":1,"seed":"a//b"}', 'replay'],
  ['bot.js', 'const seen = { "map": [] }', 'program'],
  ['7B.ZIP', 'PK\x03\x04', 'zip'],
  ['Ana.docx', 'PK\x03\x04', 'document'],
  ['Ana.turnstone-profile', '', 'empty'],
  ['photo.png', '\x89PNG', 'unknown'],
])('takes %s, which begins %j, for a %s', (name, head, kind) => {
  expect(kindOf(name, Buffer.from(head))).toBe(kind)
})
