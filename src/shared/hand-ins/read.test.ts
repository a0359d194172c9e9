import fc from 'fast-check'
import { describe, expect, it } from 'vitest'
import { ENCODINGS } from '../../../tests/support/encodings'
import { packed, profileOf, WORD_DOCUMENT, zipOf } from '../../../tests/support/hand-ins'
import { ok } from '../../base/result'
import { MEGABYTE } from '../files'
import { readHandIns, UniqueNames } from './read'

function file(path, contents) {
  const bytes = Buffer.from(contents)
  return { type: 'file', path, size: bytes.length, read: async () => ok(bytes) }
}

/** Each line's path, with its text or the reason that it has none. */
async function linesOf(path, contents, wanted = 'program') {
  const { value } = await readHandIns([file(path, contents)], wanted)
  return value.map(({ path, contents }) => [
    path,
    contents.ok ? String(Buffer.from(contents.value)) : contents.error,
  ])
}

const saying = (words) => expect.stringContaining(words)
const bytes = (text) => Buffer.from(text, 'latin1')
const refusalOf = async (...sources) => (await readHandIns(sources, 'program')).error

describe('a file', () => {
  it.each(['a.js', 'a.MJS', 'a.txt', 'a.js.txt', 'a.js-1.txt', 'a.js (1)', 'Ana B'])(
    'called %s is a program',
    async (name) => expect(await linesOf(name, 'wait()')).toEqual([[name, 'wait()']]),
  )

  it.each(['{ wait() }', '// "files": {', 'let a = { "rules": 1 }', 'http://a\nwait()', ''])(
    'that holds %j is a program',
    async (code) => expect(await linesOf('a.js', code)).toEqual([['a.js', code]]),
  )

  it.each([
    ['a.rtf', '{\\rtf1 wait()}', 'rich text'],
    ['a.docx', WORD_DOCUMENT, 'Word'],
    ['a.doc', bytes('\xD0\xCF\x11\xE0\xA1'), 'Word'],
    ['a.odt', zipOf({ mimetype: '', 'META-INF/manifest.xml': '' }), 'office document'],
    ['a.pdf', '%PDF-1.7', 'a PDF'],
    ['a.html', ENCODINGS['UTF-16 LE']('\n<!DOCTYPE html>'), 'a web page'],
    ['a.png', bytes('\x89PNG\r\n'), 'a picture'],
    ['a.JPG', bytes('\xFF\xD8\xFF\xE0'), 'a picture'],
    ['a.gdoc', '{"":"Do not edit","doc_id":"1"}', 'Google Docs'],
    ['a.url', 'https://docs.example/d/1\n', 'a link'],
    ['a.rar', 'Rar!\x1A\x07', 'Unpack it'],
    ['a.turnstone-profile', profileOf('Ana', {}), 'The class'],
    ['a.json', '{"format":1,"player":"Ana","files":{}}', 'The class'],
    ['a.turnstone', '{"format":1,"rules":1}', 'a replay'],
    ['a.exe', 'MZ\0\x03', 'other than plain text'],
  ])(
    'such as %s is accounted for, even under the name of a program',
    async (name, contents, words) => {
      expect(await linesOf(name, contents)).toEqual([[name, saying(words)]])
      expect(await linesOf('a.js', contents)).toEqual([['a.js', saying(words)]])
    },
  )

  it.each([
    ['a.ipynb', '{}', 'notebook'],
    ['a.html', 'wait()<br>', 'a web page'],
    ['a.sb3', zipOf({ 'project.json': '{}' }), 'another language'],
    ['a.tar.gz', bytes('\x1F\x8B\x08'), 'an archive'],
    ['marks.csv', 'Ana,3', 'notes or data'],
  ])('called %s is known by that name', async (name, contents, words) => {
    expect(await linesOf(name, contents)).toEqual([[name, saying(words)]])
  })

  it('is a profile under any name, where profiles are wanted', async () => {
    const profile = '{"format":1,"player":"Ana","files":{}}'
    expect(await linesOf('z', zipOf({ 'a.txt': profile, 'b.js': 'wait()' }), 'profile')).toEqual([
      ['z/a.txt', profile],
      ['z/b.js', saying('not a profile. Ask for the file that Hand in makes')],
    ])
  })
})

describe('a zip', () => {
  it('gives its files in order, its empty folders, and no litter', async () => {
    const zip = zipOf({
      'Pupil 10/goal.js': 'ten()',
      'Pupil 2/': '',
      'Pupil 2/goal.js': 'two()',
      'Pupil 2/Thumbs.db': '',
      'Pupil 2/~$goal.docx': '',
      'Pupil 2/node_modules/a/index.js': '',
      'Pupil 3/Version 1/': '',
      'Pupil 4/.DS_Store': '',
      'Pupil 5\\goal.js': 'five()',
      '__MACOSX/Pupil 2/._goal.js': '',
      '../up.js': 'up()',
    })
    expect(await linesOf('z.zip', zip)).toEqual([
      ['z.zip/../up.js', 'up()'],
      ['z.zip/Pupil 2/goal.js', 'two()'],
      ['z.zip/Pupil 3/Version 1', saying('an empty folder')],
      ['z.zip/Pupil 4', saying('an empty folder')],
      ['z.zip/Pupil 5/goal.js', 'five()'],
      ['z.zip/Pupil 10/goal.js', 'ten()'],
    ])
  })

  it('has names in UTF-8, marked or not, or in the format’s own code page', async () => {
    const zip = zipOf([
      ['1 李明.js', packed('', { flags: 0x800 })],
      ['2 Zoë.js', ''],
      [bytes('3 J\x81rgen.js'), ''],
      [bytes('4 \xFF.js'), packed('', { flags: 0x800 })],
    ])
    expect((await linesOf('z', zip)).map(([path]) => path)).toEqual([
      'z/1 李明.js',
      'z/2 Zoë.js',
      'z/3 Jürgen.js',
      'z/4 \uFFFD.js',
    ])
  })

  it('loses no file to one that cannot be unpacked', async () => {
    const zip = zipOf([
      ['a.js', packed('wait()', { flags: 1 })],
      ['b.js', packed('wait()', { crc: 1 })],
      ['c.js', packed('wait()', { method: 14 })],
      ['d.js', packed('wait()'.repeat(9999), { size: 6 })],
      ['e.zip', zipOf({ 'a.js': 'wait()' }).subarray(0, -30)],
      ['f.zip', zipOf({})],
      ['g.js', 'one()'],
      ['g.js', 'two()'],
    ])
    expect((await linesOf('z.zip', zip)).map(([, text]) => text)).toEqual([
      ...['password', 'damaged', 'unusual way', '256 MB', 'cut short', 'an empty zip'].map(saying),
      'one()',
      'two()',
    ])
  })

  it('is damaged if it counts fewer files than it lists', async () => {
    const zip = zipOf({ 'a.js': '', 'b.js': '' })
    zip.writeUInt16LE(1, zip.length - 12)
    expect(await linesOf('z.zip', zip)).toEqual([['z.zip', saying('damaged')]])
  })

  it('is opened under any name, three deep', async () => {
    const zip = zipOf({
      'b.js': zipOf({ 'c.zip': zipOf({ 'd.js': 'wait()', 'e.zip': zipOf({}) }) }),
    })
    expect(await linesOf('a', zip)).toEqual([
      ['a/b.js/c.zip/d.js', 'wait()'],
      ['a/b.js/c.zip/e.zip', saying('3 are opened at most')],
    ])
  })

  it('never gives other code than was packed, whichever byte is damaged', async () => {
    const codes = ['moveUp()\n'.repeat(9), 'shootBall()']
    const whole = zipOf({ 'a.js': codes[0], 'b.js': codes[1] })
    const damage = fc.tuple(
      fc.integer({ min: 4, max: whole.length - 1 }),
      fc.integer({ min: 1, max: 255 }),
    )
    await fc.assert(
      fc.asyncProperty(damage, async ([at, bits]) => {
        const zip = Buffer.from(whole)
        zip[at] ^= bits
        // A name has no checksum, so nothing can tell that one was not hidden to begin with.
        fc.pre(!'./\\'.includes(String.fromCharCode(zip[at])))
        const read = await readHandIns([file('z.zip', zip)], 'program')
        const lines = read.ok ? read.value : [{ contents: read }]
        const given = lines.flatMap(({ contents }) => contents.value ?? [])
        for (const code of given) expect(codes).toContain(String(Buffer.from(code)))
        // Either both files are there, or a line says that something is wrong.
        expect(given.length === 2 || given.length < lines.length).toBe(true)
      }),
      { numRuns: 500 },
    )
  })
})

describe('the limits', () => {
  const unread = (path, size) => ({ type: 'file', path, size, read: () => expect.unreachable() })
  const many = (count, make) => Array.from({ length: count }, (_, index) => make(index))

  it('let 5,000 files through, and refuse one more before reading any', async () => {
    const full = await readHandIns(
      many(5000, (index) => file(`${index}.js`, '')),
      'program',
    )
    expect(full.value).toHaveLength(5000)
    function* list() {
      for (let index = 0; ; index++) yield unread(`${index}.js`, 1)
    }
    expect(await refusalOf({ type: 'folder', path: 'endless', list })).toContain('5,000 files')
  })

  it('count what a zip holds in the place of the zip', async () => {
    const others = many(4998, (index) => file(`${index}.js`, ''))
    const holding = (count) => file('z.zip', zipOf(many(count, (index) => [`${index}.js`, ''])))
    expect(await refusalOf(...others, holding(2))).toBeUndefined()
    expect(await refusalOf(...others, holding(3))).toContain('5,000 files')
  })

  it('refuse more than 256 MB in all, and name the file that passes it', async () => {
    const zip = zipOf({ 'a.zip': zipOf({ 'b.mov': packed('', { size: 57 * MEGABYTE }) }) })
    expect(await refusalOf(unread('a.mov', 200 * MEGABYTE), file('z.zip', zip))).toContain(
      '256 MB at most, and z.zip/a.zip/b.mov takes them past that',
    )
  })
})

it('gives files of one path names of their own', () => {
  const names = new UniqueNames()
  expect(['a', 'a (2)', 'a', 'b', 'a'].map((path) => names.take(path))).toEqual([
    'a',
    'a (2)',
    'a (2) (2)',
    'b',
    'a (3)',
  ])
})
