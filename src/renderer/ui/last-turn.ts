const NOTHING: readonly never[] = []

/** The events of the latest turn. Steps that only think keep them, so that its animation plays out. */
export function lastEvents<Event>(
  steps: readonly { readonly events: readonly Event[] }[],
): readonly Event[] {
  return steps.findLast(({ events }) => events.length > 0)?.events ?? NOTHING
}
