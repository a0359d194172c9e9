import { startOf } from '../../base/words'
import { MAX_NAME_LENGTH, type Player } from '../../shared/player-calls'

/** Names that differ only in capitals, in width or in what cannot be seen would be mistaken for each other. */
const keyOf = (name: string): string =>
  name
    .normalize('NFKC')
    .toLowerCase()
    .replace(/\p{Default_Ignorable_Code_Point}/gu, '')

/** The names that are taken. A look-up costs the same however many players there are. */
export class PlayerNames {
  readonly #owners = new Map<string, Player>()
  /** For each name that many share, the number from which to look for a free one. */
  readonly #numbers = new Map<string, number>()

  constructor(players: readonly Player[]) {
    for (const player of players) this.add(player)
  }

  add(player: Player): void {
    if (!this.ownerOf(player.name)) this.#owners.set(keyOf(player.name), player)
  }

  ownerOf(name: string): Player | undefined {
    return this.#owners.get(keyOf(name))
  }

  /** The name itself if it is free, and else the name with a number. */
  free(name: string): string {
    if (!this.ownerOf(name)) return name
    let number = this.#numbers.get(name) ?? 2
    while (this.ownerOf(numbered(name, number))) number++
    this.#numbers.set(name, number)
    return numbered(name, number)
  }
}

function numbered(name: string, number: number): string {
  const ending = ` ${number}`
  return startOf(name, MAX_NAME_LENGTH - ending.length) + ending
}
