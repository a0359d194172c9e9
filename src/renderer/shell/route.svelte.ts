import type { CourseUi } from '../common/course-ui'
import type { GameUi } from '../common/game-ui'
import { courseUis, gameUis } from '../registry'

/** Which screen is shown. It is mirrored in the address, so that a reload comes back to it. */
class Route {
  game = $state.raw(gameUis.find(({ id }) => location.hash.split('/')[0] === `#${id}`))
  inLobby = $state(location.hash.endsWith('/lobby'))
  course = $state.raw(courseUis.find(({ id }) => location.hash === `#code/${id}`))

  /** With no game, goes home. */
  show(game?: GameUi, inLobby = false): void {
    this.inLobby = inLobby
    this.game = game
    this.course = undefined
    history.replaceState(
      null,
      '',
      game ? `#${game.id}${inLobby ? '/lobby' : ''}` : location.pathname,
    )
  }

  showCourse(course: CourseUi): void {
    this.game = undefined
    this.course = course
    history.replaceState(null, '', `#code/${course.id}`)
  }
}

export const route = new Route()
