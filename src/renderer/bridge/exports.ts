import type { Reply } from '../../shared/contract'
import { saveReply } from './files'

/** Saves a replay or a profile. Returns what to tell the player if it was not saved, or is not whole. */
export function saveExport(reply: Reply<'exportRun' | 'exportPlayer'>): string | undefined {
  const failure = saveReply(reply)
  const warnings = reply.ok ? reply.value.warnings : []
  if (failure !== undefined || warnings.length === 0) return failure
  return ['The export may not be whole.', ...warnings].join(' ')
}
