import type { Reply } from '../../shared/contract'
import { fileOf, saveFile } from './files'

/** Saves a replay or a profile. Returns what to tell the player if it was not saved, or is not whole. */
export function saveExport(reply: Reply<'exportRun' | 'exportPlayer'>): string | undefined {
  if (!reply.ok) return reply.error.message
  const { name, warnings } = reply.value
  saveFile(name, fileOf(reply.value))
  if (warnings.length === 0) return undefined
  return ['The export may not be whole.', ...warnings].join(' ')
}
