import { autocompletion, ifNotIn } from '@codemirror/autocomplete'
import { insertBracket, insertCompletionText } from '@codemirror/autocomplete'
import type { Completion, CompletionContext } from '@codemirror/autocomplete'
import type { Extension } from '@codemirror/state'
import { hoverTooltip } from '@codemirror/view'
import { LANGUAGES } from '../../../shared/languages'
import type { OpenLevel } from '../../../shared/programs'
import type { TextLanguage } from './text-language'

/** Leaves the cursor between the brackets as typing `(` does, so that a typed `)` is not doubled. */
function openCall(name: string): Completion['apply'] {
  return (view, _, from, to) => {
    view.dispatch(insertCompletionText(view.state, name, from, to))
    view.dispatch(
      insertBracket(view.state, '(') ?? view.state.update(view.state.replaceSelection('(')),
    )
  }
}

/** Completes a level's commands, and explains them on hover. */
export function commandHelp(level: OpenLevel, { completion }: TextLanguage): Extension {
  const { code: spell } = LANGUAGES[level.language]
  const commands = level.commands.map((command) => ({ ...command, name: spell(command.name) }))
  const print = spell('console.log')
  const options = commands.map(({ name, help, parameters }): Completion => {
    return { label: `${name}()`, info: help, apply: parameters ? openCall(name) : undefined }
  })

  function complete(context: CompletionContext) {
    const word = context.matchBefore(/[\w.]+/)
    if (!word && !context.explicit) return null
    // The rest of a name, or brackets that are there already, must not be doubled.
    if (/[\w(]/.test(context.state.sliceDoc(context.pos, context.pos + 1))) return null
    return {
      from: word?.from ?? context.pos,
      options: [...options, ...completion.shapes, { label: print, apply: openCall(print) }],
      validFor: /^[\w.]*$/,
    }
  }

  const hover = hoverTooltip(({ state }, position) => {
    const word = state.wordAt(position)
    const command = word && commands.find(({ name }) => name === state.sliceDoc(word.from, word.to))
    if (!command) return null
    const dom = Object.assign(document.createElement('div'), {
      className: 'help',
      textContent: command.help,
    })
    return { pos: word.from, end: word.to, create: () => ({ dom }) }
  })

  const suggestions = autocompletion({
    override: [ifNotIn(completion.ownWords, complete), completion.ownNames],
    icons: false,
    // Enter takes only a suggestion that the arrow keys have chosen.
    selectOnOpen: false,
    defaultKeymap: false,
    // A quick Tab must do what a slow one does.
    activateOnTypingDelay: 0,
    interactionDelay: 0,
  })
  return [suggestions, hover]
}
