import type { Replay } from '../../shared/history-calls'
import { client } from '../bridge/client.svelte'
import type { CourseUi } from './course-ui'
import type { GameUi } from './game-ui'

const PAGES = ['history', 'players', 'class', 'guide', 'editor'] as const
type Page = (typeof PAGES)[number]

/** A place with nothing in it is the home screen. */
interface Place {
  readonly game?: GameUi
  readonly inLobby?: boolean
  readonly course?: CourseUi
  /** The level that the course opens at. Without it, that is the latest. */
  readonly level?: string
  /** The id of a user's pack. */
  readonly pack?: string
  readonly page?: Page
}

function addressOf({ game, inLobby, course, pack, page }: Place): string {
  if (game) return `#${game.id}${inLobby ? '/lobby' : ''}`
  if (course) return `#code/${course.id}`
  if (pack !== undefined) return `#${new URLSearchParams({ pack }).toString()}`
  return page ? `#${page}` : ''
}

/** Which screen is shown. It is mirrored in the address, so that a reload comes back to it. */
class Route {
  #place = $state.raw<Place>({})
  readonly game = $derived(this.#place.game)
  readonly inLobby = $derived(this.#place.inLobby)
  readonly course = $derived(this.#place.course)
  readonly level = $derived(this.#place.level)
  /** It changes with every move, even to the same screen. */
  readonly visit: object = $derived(this.#place)
  readonly pack = $derived(this.#place.pack)
  readonly page = $derived(this.#place.page)
  /** The pack's screen, or the editor, from which a game or a course was entered. */
  #entrance = $state.raw<Place>()
  /** What the button that goes back is called. */
  readonly wayBack = $derived(this.#entrance ? (this.#entrance.page ? 'Editor' : 'Pack') : 'Games')
  /** The screen before this one, whose button gets the focus back. */
  left: Place = {}
  /** It is watched in front of the screen, which comes back afterwards. */
  replay = $state.raw<Replay>()

  /** Goes to the screen that the address names, or stays at home if it names none. */
  restore(games: readonly GameUi[], courses: readonly CourseUi[]): void {
    const places: Place[] = [
      ...games.flatMap((game) => [{ game }, { game, inLobby: true }]),
      ...courses.map((course) => ({ course })),
      { pack: new URLSearchParams(location.hash.slice(1)).get('pack') ?? undefined },
      ...PAGES.map((page) => ({ page })),
    ]
    this.#place = places.find((place) => addressOf(place) === location.hash) ?? {}
  }

  /** Shows a game, or the home screen if there is none. */
  show(game?: GameUi, inLobby = false): void {
    this.#go({ game, inLobby })
  }

  showCourse(course: CourseUi, level?: string): void {
    this.#go({ course, level })
  }

  showPack(pack: string): void {
    this.#go({ pack })
  }

  showPage(page: Page): void {
    this.#go({ page })
  }

  goBack(): void {
    this.#go(this.#entrance ?? {})
  }

  #go(place: Place): void {
    const isInside = !place.inLobby && (place.game ?? place.course) !== undefined
    if (!isInside) this.#entrance = undefined
    else if (this.pack !== undefined || this.page === 'editor') this.#entrance = this.#place
    this.left = this.#place
    this.#place = place
    this.replay = undefined
    history.replaceState(null, '', location.pathname + addressOf(place))
  }
}

export const route = new Route()
client.onSwitch(() => {
  route.show()
  route.left = {}
})
