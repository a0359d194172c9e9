import type { Dice } from '../kit/dice'
import { HEADINGS, isInside, neighbour, opposite, type Cell, type Heading } from '../kit/grid'
import { itemAt, range } from '../../base/lists'

/** Rooms are numbered row by row. */
export const cellOf = (place: number, size: number): Cell => [
  Math.floor(place / size),
  place % size,
]

export function placeBehind(place: number, heading: Heading, size: number): number | undefined {
  const cell = neighbour(cellOf(place, size), heading)
  return isInside({ rows: size, columns: size }, cell) ? cell[0] * size + cell[1] : undefined
}

/** The doors of each room: a maze that joins all but the lair, some short cuts, and a way into the lair. */
export function cutDoors(size: number, lair: number, extraChance: number, dice: Dice): Heading[][] {
  const places = range(size * size)
  const walls = places.flatMap((from) =>
    (['east', 'south'] as const).flatMap((heading) => {
      const to = placeBehind(from, heading, size)
      return to === undefined ? [] : [{ from, to, heading }]
    }),
  )
  // The lair's walls come last, so no other room depends on it to be reached.
  const bordersLair = ({ from, to }: (typeof walls)[number]) => Number(from === lair || to === lair)
  const order = dice.shuffle(walls).sort((a, b) => bordersLair(a) - bordersLair(b))

  const doors = places.map(() => new Set<Heading>())
  let regions = places
  for (const { from, to, heading } of order) {
    const [here, there] = [itemAt(regions, from), itemAt(regions, to)]
    if (here === there && !dice.sample(eitherWay(extraChance))) continue
    regions = regions.map((region) => (region === there ? here : region))
    itemAt(doors, from).add(heading)
    itemAt(doors, to).add(opposite(heading))
  }
  return doors.map((open) => HEADINGS.filter((heading) => open.has(heading)))
}

export const eitherWay = (chance: number) => [
  { value: true, chance },
  { value: false, chance: 1 - chance },
]
