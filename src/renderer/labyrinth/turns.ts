import type { View } from '../../games/labyrinth/view'

/** A hero is named and given a class by the first two actions, unless they came down from a floor above. */
export const setupActions = (view: View): number =>
  view.stage === 'quest' && view.floor > 1 ? 0 : 2
