import { startOf } from '../base/words'

/** Each roll of the dice reads the whole seed. A run that was stored with a longer one still opens. */
export const MAX_SEED_LENGTH = 200

/** What to say of a newly given seed that is past its limit. */
export function overlongSeed(seed: string): string | undefined {
  return startOf(seed, MAX_SEED_LENGTH) === seed
    ? undefined
    : `A seed may have ${MAX_SEED_LENGTH} characters at most.`
}
