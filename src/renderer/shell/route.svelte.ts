import type { GameUi } from '../common/game-ui'
import { gameUis } from '../registry'

/** Which screen is shown. It is mirrored in the address, so that a reload comes back to it. */
class Route {
  game = $state.raw(gameUis.find(({ id }) => location.hash === `#${id}`))

  /** With no game, goes home. */
  show(game?: GameUi): void {
    this.game = game
    history.replaceState(null, '', game ? `#${game.id}` : location.pathname)
  }
}

export const route = new Route()
