import type { BotsUi, CourseUi } from './course-ui'
import type { GameUi } from './game-ui'
import { LANGUAGES, type LanguageId } from '../../shared/languages'

const EXAMPLES = import.meta.glob<string>('../../../examples/*/*.{js,py}', {
  query: '?raw',
  import: 'default',
})

/** In the order of their files' names. */
const loadExamples = (game: string, language: LanguageId) =>
  Promise.all(
    Object.entries(EXAMPLES).flatMap(([path, load]) =>
      path.includes(`/${game}/`) && path.endsWith(LANGUAGES[language].extension) ? load() : [],
    ),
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
    bots: { ...bots, examples: (language) => loadExamples(id, language) },
    sounds,
    describe: (view, events) => game.describeStep(view, events),
    surveyBoard: (view) => game.surveyBoard(view),
    durationOf: () => turnMs,
  }
}
