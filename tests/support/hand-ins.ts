import { mkdirSync, writeFileSync } from 'node:fs'
import { dirname, join } from 'node:path'
import { crc32, deflateRawSync, gzipSync } from 'node:zlib'
import { solution } from './striker'

const numbers = (...fields) =>
  Buffer.concat(
    fields.map(([bytes, value]) => {
      const field = Buffer.alloc(bytes)
      field.writeUIntLE(value, 0, bytes)
      return field
    }),
  )

/** A zip's entry, packed once so that it can be used many times. `header` overrides the truth. */
export function packed(contents, header = {}) {
  const bytes = Buffer.from(contents)
  const truth = { size: bytes.length, crc: crc32(bytes), flags: 0, method: 8 }
  return { data: deflateRawSync(bytes), ...truth, ...header }
}

/** Written here, and not by the library that reads it, so that it can lie. A name may be bytes. */
export function zipOf(files) {
  const [body, directory] = [[], []]
  let offset = 0
  for (const [path, contents] of Array.isArray(files) ? files : Object.entries(files)) {
    const name = Buffer.from(path)
    const { data, size, crc, flags, method } = contents.data ? contents : packed(contents)
    const header = Buffer.concat([
      numbers([2, 20], [2, flags], [2, method], [2, 0], [2, 33], [4, crc]),
      numbers([4, data.length], [4, size], [2, name.length], [2, 0]),
    ])
    body.push(Buffer.from('PK\x03\x04'), header, name, data)
    directory.push(
      Buffer.from('PK\x01\x02\x14\0'),
      header,
      numbers([6, 0], [4, 0], [4, offset]),
      name,
    )
    offset += 4 + header.length + name.length + data.length
  }
  const [listing, count] = [Buffer.concat(directory), body.length / 4]
  const end = numbers([4, 0], [2, count], [2, count], [4, listing.length], [4, offset], [2, 0])
  return Buffer.concat([...body, listing, Buffer.from('PK\x05\x06'), end])
}

/** A zip of one entry many times over. Each one's number takes the place of `#` in the name. */
export const copies = (count, entry, name = '#.js') =>
  zipOf(Array.from({ length: count }, (_, index) => [name.replace('#', index), entry]))

/** A name that ends in a slash is a folder's. */
export function writeFiles(folder, files) {
  for (const [name, contents] of Object.entries(files)) {
    const path = join(folder, name)
    mkdirSync(name.endsWith('/') ? path : dirname(path), { recursive: true })
    if (!name.endsWith('/')) writeFileSync(path, contents)
  }
  return folder
}

/** An exported profile. Each of `files` is a document without its format. */
export function profileOf(player, files, more) {
  const texts = Object.entries(files).map(([path, contents]) => [
    path,
    JSON.stringify({ format: 1, ...contents }),
  ])
  return gzipSync(JSON.stringify({ format: 1, player, ...more, files: Object.fromEntries(texts) }))
}

export const WORD_DOCUMENT = zipOf({ '[Content_Types].xml': '<Types/>', 'word/document.xml': '' })

/** Eleven pupils' work for Striker's first level, of which four pass and one fails. */
export const CLASS_7B = {
  'Ana_101_assignsubmission_file/goal.js': solution(1),
  'Ben_102_assignsubmission_file/goal.js': 'moveUp(\n',
  'Cy_103_assignsubmission_file/goal.txt': solution(1),
  'Dee_104_assignsubmission_file/goal.js-1.txt': solution(1),
  'Eli_105_assignsubmission_file/goal.rtf': '{\\rtf1 moveUp()}',
  'Fay_106_assignsubmission_file/goal.docx': WORD_DOCUMENT,
  'Gus_107_assignsubmission_onlinetext/onlinetext.html': '<p>moveUp()</p>',
  'Hal_108_assignsubmission_file/': '',
  'Ivy_109_assignsubmission_file/goal.py': 'move_up()',
  'Jo_110_assignsubmission_file/work.zip': WORD_DOCUMENT.subarray(0, 40),
  'Zoë_111_assignsubmission_file/work.zip': zipOf({ 'goal.js': solution(1) }),
  'Ana_101_assignsubmission_file/.DS_Store': '\0\0\0\x01Bud1',
  '__MACOSX/Ana_101_assignsubmission_file/._goal.js': '\0\x05\x16\x07',
}
