/** Made when first needed, since loading its data would hold up the launch. */
let when: Intl.DateTimeFormat | undefined

/** A history may have been edited by hand. */
export function describeTime(time: string): string {
  when ??= new Intl.DateTimeFormat(undefined, { dateStyle: 'medium', timeStyle: 'short' })
  const date = new Date(time)
  return Number.isNaN(date.getTime()) ? time : when.format(date)
}
