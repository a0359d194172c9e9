import type { BotsUi, CourseUi } from './course-ui'
import type { GameUi } from './game-ui'

const EXAMPLES = import.meta.glob<string>('../../../examples/*/*.js', {
  query: '?raw',
  import: 'default',
})

/** In the order of their files' names. */
const loadExamples = (game: string) =>
  Promise.all(
    Object.entries(EXAMPLES).flatMap(([path, load]) => (path.includes(`/${game}/`) ? load() : [])),
  )

interface Parts<View> extends Pick<CourseUi, 'Help' | 'words'>, Omit<BotsUi<View>, 'examples'> {
  /** How long a turn is shown at normal speed. */
  readonly turnMs: number
}

/** The course in which a game's bots are written. It looks and sounds like the game. */
export function defineBotsUi<View>(
  game: GameUi,
  { Help, words, turnMs, ...bots }: Parts<View>,
): CourseUi {
  const { id, title, tagline, Cover, sounds } = game
  return {
    id,
    title,
    tagline,
    Cover,
    Help,
    Stage: game.replay.Stage,
    words,
    bots: { ...bots, examples: () => loadExamples(id) },
    sounds,
    describe: (view, events) => game.describeStep(view, events),
    surveyBoard: (view) => game.surveyBoard(view),
    durationOf: () => turnMs,
  }
}
