export const strikerLevel = (id, more = {}) => ({
  ...{ format: 1, game: 'striker', id, title: `Shot ${id}`, par: 2 },
  pitches: [{ map: ['.....', 'P....G'] }],
  ...more,
})

/** It earns three stars in `strikerLevel`. */
export const SHOT = 'moveRight();\nshootBall();'

export const roomLevel = (id, more = {}) => ({
  ...{ format: 1, game: 'escape', id, title: `Room ${id}`, map: ['P.E', '...', '...'] },
  ...more,
})

export const packText = (levels = [strikerLevel('1'), roomLevel('2')], more = {}) =>
  JSON.stringify({ format: 1, id: 'week-3', title: 'Week 3', levels, ...more }, null, 2)
