import type { CourseUi } from '../common/course-ui'
import type { GameUi } from '../common/game-ui'
import { courseUis, gameUis } from '../registry'

/** Which screen is shown. It is mirrored in the address, so that a reload comes back to it. */
class Route {
  game = $state.raw(gameUis.find(({ id }) => location.hash === `#${id}`))
  course = $state.raw(courseUis.find(({ id }) => location.hash === `#code/${id}`))

  /** With no game, goes home. */
  show(game?: GameUi): void {
    this.game = game
    this.course = undefined
    history.replaceState(null, '', game ? `#${game.id}` : location.pathname)
  }

  showCourse(course: CourseUi): void {
    this.game = undefined
    this.course = course
    history.replaceState(null, '', `#code/${course.id}`)
  }
}

export const route = new Route()
