/** The item at an index that the caller knows to be inside the list. */
export function itemAt<Item>(items: readonly Item[], index: number): Item {
  const item = items[index]
  if (item === undefined) throw new RangeError(`No item ${index} in a list of ${items.length}.`)
  return item
}

/** 0, 1, … up to but not including `length`. */
export const range = (length: number): number[] => Array.from({ length }, (_, index) => index)
