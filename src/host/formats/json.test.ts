import { expect, it } from 'vitest'
import { ENCODINGS, UNREAD_ENCODINGS } from '../../../tests/support/encodings'
import { compileRoom, roomFileSchema } from '../../games/escape/room-file'
import { describeFault } from './fault'
import { parseJsonFile } from './json'

const ROOM = `{
  "format": 1,
  "game": "escape",
  "title": "Café",
  "map": ["P..", "...", "..E"],
  "health": 7,
  "enemies": [{ "kind": "bug", "at": [1, 1], "route": "NS" }]
}
`

const read = (bytes) => parseJsonFile(bytes, { kind: 'level', schema: roomFileSchema })
const complaint = (text) => describeFault('room.json', read(Buffer.from(text)).error)

it.each(Object.entries(ENCODINGS))('reads a room saved as %s', (_, encode) => {
  expect(compileRoom(read(encode(ROOM)).value)).toMatchObject({
    title: 'Café',
    health: 7,
    exit: [2, 2],
    enemies: [{ damage: 2, route: ['north', 'south'] }],
  })
})

it.each(Object.entries(UNREAD_ENCODINGS))('asks for UTF-8 in place of %s', (_, encode) => {
  expect(read(encode(ROOM)).error.message).toContain('Save it as UTF-8.')
})

it('names the line of an old Windows accent, unless it is in a comment', () => {
  const ansi = UNREAD_ENCODINGS['Windows-1252']
  expect(read(ansi(`// Zoë\n${ROOM}`)).error).toMatchObject({ line: 5, column: 16 })
  expect(read(ansi(`// Zoë\n${ROOM.replace('é', 'e')}`)).value.title).toBe('Cafe')
})

it('does not blame the encoding for a file of zeros', () => {
  expect(complaint('\0'.repeat(100))).toContain('This is not JSON.')
})

it('keeps a replacement character that was saved as one', () => {
  expect(read(Buffer.from(ROOM.replace('é', '\uFFFD'))).value.title).toBe('Caf\uFFFD')
})

it('allows comments and trailing commas', () => {
  const text = ROOM.replace('7,', '7, // hard').replace('}]', '},],')
  expect(read(Buffer.from(text)).value.health).toBe(7)
})

it.each([
  ['"Café",', '"Café"', 'line 5, column 3: A comma is missing before this.'],
  ['"health": 7', '"health": 0', 'line 6, column 13: Health must be a whole number from 1 to 100.'],
  ['"health"', '"helth"', 'line 6, column 12: "helth" is not a known key here.'],
  ['"title"', '"health"', 'line 6, column 3: "health" is given twice.'],
  ['"title"', '“title”', 'line 4, column 3: This is not JSON.'],
  ['"...",', '"....",', 'line 5, column 18: This row has 4 cells, and the first has 3.'],
  ['"...",', '".?.",', 'line 5, column 18: "?" is not a tile.'],
  ['..E', '...', 'line 5, column 10: The map needs exactly one E (the exit), and has 0.'],
  ['"...", ', '', 'line 5, column 10: A map has 3 to 40 rows and columns; this one is 2 by 3.'],
  ['[1, 1]', '[3, 1]', 'line 7, column 38: The bug at 3, 1 is outside the grid'],
  ['[1, 1]', '[0, 0]', 'line 7, column 38: The player cannot start on the bug.'],
  ['"NS"', '"up"', 'line 7, column 55: A route is text made of the letters N, E, S and W.'],
  ['"escape"', '"striker"', 'line 3, column 11: This is not a room: its "game" must be "escape".'],
  ['"format": 1', '"format": 2', 'room.json: It was made by a newer Turnstone (format 2).'],
  ['"format": 1', '"format": "1"', 'Numbers have no quotes'],
  ['"format": 1,', '', 'room.json: It must be a JSON object with "format": 1.'],
])('gives the place and the cause when %s becomes %s', (from, to, expected) => {
  expect(complaint(ROOM.replace(from, to))).toContain(expected)
})

it('survives an empty file, and one that is all brackets', () => {
  expect(complaint('\n')).toBe('room.json: The file is empty.')
  expect(complaint('['.repeat(500_000))).toContain('nested 100 deep at most')
})
