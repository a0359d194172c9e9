import { randomId } from './random-id'

const TIME = /^(\d{4})(\d\d)(\d\d)-(\d\d)(\d\d)(\d\d)(\d{3})-/

/**
 * A name for a file or folder that sorts by when it was made. It also sorts after each of `earlier`,
 * even when the clock has been set back.
 */
export function newId(earlier: readonly string[] = []): string {
  const time = earlier.reduce((latest, id) => Math.max(latest, timeOf(id) + 1), Date.now())
  const digits = new Date(time).toISOString().replace(/\D/g, '')
  return `${digits.slice(0, 8)}-${digits.slice(8)}-${randomId(3)}`
}

/** A file that someone has renamed counts as the oldest. */
function timeOf(id: string): number {
  const [stamp] = TIME.exec(id) ?? []
  return (stamp && Date.parse(stamp.replace(TIME, '$1-$2-$3T$4:$5:$6.$7Z'))) || 0
}
