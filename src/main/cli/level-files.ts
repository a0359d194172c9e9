import { existsSync } from 'node:fs'
import { listOf, quoted } from '../../base/words'
import type { LevelFormat } from '../../games/kit/game'
import { readLevelFile } from '../../host/formats/level-file'
import { readPack } from '../../host/formats/pack-file'
import { kindOf } from '../../host/formats/file-kind'
import { FILE_HEAD_BYTES } from '../../shared/files'
import { PACK_MARK, type Pack } from '../../shared/packs'
import { readInputFile } from './input'
import { InputError } from './output'

export async function readPackFile(file: string): Promise<Pack> {
  const pack = readPack(file, await readInputFile(file, 'pack'))
  if (!pack.ok) throw new InputError(pack.error)
  return pack.value
}

/** A game or a course. */
interface Owner<Compiled> {
  readonly id: string
  readonly levelFormat?: LevelFormat<Compiled>
}

/** Reads and compiles the level that `FILE` or `PACK#ID` names. It is `undefined` if there is no such file. */
export async function readNamedLevel<Compiled, Of extends Owner<Compiled>>(
  wanted: string,
  owners: readonly (Of & Owner<Compiled>)[],
): Promise<{ owner: Of; level: Compiled } | undefined> {
  if (existsSync(wanted)) {
    const bytes = await readInputFile(wanted, 'level')
    if (kindOf(wanted, bytes.subarray(0, FILE_HEAD_BYTES)) === 'pack') {
      throw new InputError(
        `${wanted} is a pack, so add a level’s id: --level ${wanted}${PACK_MARK}ID. ${howToList(wanted)}`,
      )
    }
    const file = readLevelFile<Compiled, Of>(wanted, bytes, owners)
    if (!file.ok) throw new InputError(file.error)
    return file.value
  }

  // A path and an id may each have the mark in them too.
  const file = Array.from(wanted.matchAll(new RegExp(PACK_MARK, 'g')))
    .map(({ index }) => wanted.slice(0, index))
    .findLast((path) => existsSync(path))
  if (file === undefined) return undefined
  const id = wanted.slice(file.length + PACK_MARK.length).normalize()
  const level = (await readPackFile(file)).levels.find((each) => each.id === id)
  if (!level) throw new InputError(`${file} has no level ${quoted(id)}. ${howToList(file)}`)
  const owner = owners.find((each) => each.id === level.game)
  const format = owner?.levelFormat
  if (owner && format) return { owner, level: format.compile(format.schema.parse(level)) }
  const ids = owners.map((each) => quoted(each.id))
  throw new InputError(`${wanted} is a level of ${quoted(level.game)}, not ${listOf(ids, 'or')}.`)
}

const howToList = (pack: string) => `\`turnstone levels ${pack}\` lists them.`
