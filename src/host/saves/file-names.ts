import { startOf } from '../../base/words'
import { findGame } from '../../games/registry'
import { FILE_KINDS } from '../../shared/files'
import type { Summary } from './history'

/** Windows keeps these for devices, whatever the extension. */
const RESERVED = /^(con|prn|aux|nul|(com|lpt)[\d¹²³])$/i

/** The start of a name that every system can give a file. */
export function fileStem(words: string): string {
  const safe = startOf(words.replace(/[^\p{L}\p{M}\p{N}]+/gu, '-'), 60)
  return safe.replace(/^-|-$/g, '') || 'turnstone'
}

export function fileName(words: string, extension: string): string {
  const stem = fileStem(words)
  return `${RESERVED.test(stem) ? `${stem}-turnstone` : stem}.${extension}`
}

/** A sequel has the seed of the run before it, so its name also says which one it is. */
export function replayName(run: Pick<Summary, 'game' | 'seed' | 'follows' | 'facts'>): string {
  const part = run.follows === undefined ? undefined : findGame(run.game)?.sequel?.name(run.facts)
  const stems = [`${run.game} ${run.seed}`, part ?? []].flat().map(fileStem)
  return `${stems.join('-')}.${FILE_KINDS.replay.extension}`
}
