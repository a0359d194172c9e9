import type { Proof } from '../../../games/kit/editing'
import type { DraftLevel } from '../../../shared/drafts'
import { withdrawable } from '../../bridge/question.svelte'
import type { LevelKit } from '../../ui/editing/level-kit'

const PROOFS_KEPT = 500
const known = new Map<string, Proof>()

/** Two levels with the same key have the same proof. */
export function proofKey(level: DraftLevel, { wordKeys }: LevelKit): string {
  const ignored = ['id', 'title', 'par', ...wordKeys]
  return JSON.stringify(Object.entries(level).filter(([key]) => !ignored.includes(key)))
}

export const knownProof = (key: string): Proof | undefined => known.get(key)

/** Has the host prove a level. The function that it returns withdraws the question. */
export function prove(level: DraftLevel, key: string, onproof: (proof: Proof) => void): () => void {
  return withdrawable('proveLevel', { level }, (reply) => {
    if (!reply.ok) {
      onproof({ findings: [{ tone: 'fault', text: reply.error.message }] })
      return
    }
    if (known.size >= PROOFS_KEPT) known.clear()
    known.set(key, reply.value)
    onproof(reply.value)
  })
}

export const hasFault = ({ findings }: Proof): boolean =>
  findings.some(({ tone }) => tone === 'fault')

/** The level as pupils get it. */
export const finished = (level: DraftLevel, proof: Proof | undefined): DraftLevel => ({
  ...level,
  ...(level.hints && { hints: level.hints.filter((hint) => hint.trim()) }),
  title: level.title.trim() || 'Untitled',
  par: proof?.par ?? level.par,
})
