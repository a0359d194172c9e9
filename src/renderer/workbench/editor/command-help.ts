import { autocompletion, ifNotIn, snippetCompletion } from '@codemirror/autocomplete'
import { insertBracket, insertCompletionText } from '@codemirror/autocomplete'
import type { Completion, CompletionContext } from '@codemirror/autocomplete'
import { localCompletionSource } from '@codemirror/lang-javascript'
import type { Extension } from '@codemirror/state'
import { hoverTooltip } from '@codemirror/view'
import type { CommandInfo } from '../../../games/kit/course'

/** Leaves the cursor between the brackets as typing `(` does, so that a typed `)` is not doubled. */
function openCall(name: string): Completion['apply'] {
  return (view, _, from, to) => {
    view.dispatch(insertCompletionText(view.state, name, from, to))
    view.dispatch(
      insertBracket(view.state, '(') ?? view.state.update(view.state.replaceSelection('(')),
    )
  }
}

const SHAPES: readonly Completion[] = [
  snippetCompletion('while (${}) {\n\t${}\n}', { label: 'while' }),
  snippetCompletion('if (${}) {\n\t${}\n}', { label: 'if' }),
  snippetCompletion('for (let i = 0; i < ${1:3}; i++) {\n\t${2}\n}', { label: 'for' }),
  snippetCompletion('function ${}() {\n\t${}\n}', { label: 'function' }),
  { label: 'console.log', apply: openCall('console.log') },
]

/** The syntax nodes in which the learner makes the words up, so that no command is meant. */
const OWN_WORDS = ['LineComment', 'BlockComment', 'String', 'TemplateString', 'VariableDefinition']

/** Completes a level's commands, and explains them on hover. */
export function commandHelp(commands: readonly CommandInfo[]): Extension {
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
      options: [...options, ...SHAPES],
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
    override: [ifNotIn(OWN_WORDS, complete), localCompletionSource],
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
