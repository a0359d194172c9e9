/** Made when first needed, since loading its data would hold up the launch. */
let when: Intl.DateTimeFormat | undefined

/** Gives a date and time in words, or the text itself if a hand-edited file has no date there. */
export function describeTime(time: string): string {
  when ??= new Intl.DateTimeFormat(undefined, { dateStyle: 'medium', timeStyle: 'short' })
  const date = new Date(time)
  return Number.isNaN(date.getTime()) ? time : when.format(date)
}
