import { autocompletion, ifNotIn, snippetCompletion } from '@codemirror/autocomplete'
import type { Completion, CompletionContext } from '@codemirror/autocomplete'
import { localCompletionSource } from '@codemirror/lang-javascript'
import type { Extension } from '@codemirror/state'
import { hoverTooltip } from '@codemirror/view'
import type { CommandInfo } from '../../../games/kit/course'

const SHAPES = [
  snippetCompletion('while (${}) {\n\t${}\n}', { label: 'while' }),
  snippetCompletion('if (${}) {\n\t${}\n}', { label: 'if' }),
  snippetCompletion('for (let i = 0; i < ${}; i++) {\n\t${}\n}', { label: 'for' }),
  snippetCompletion('function ${}() {\n\t${}\n}', { label: 'function' }),
  snippetCompletion('console.log(${})', { label: 'console.log' }),
]

/** Completes a level's commands, and explains them on hover. */
export function commandHelp(commands: readonly CommandInfo[]): Extension {
  const options = commands.map(({ name, help }): Completion => ({ label: `${name}()`, info: help }))

  function complete(context: CompletionContext) {
    const word = context.matchBefore(/[\w.]+/)
    if (!word && !context.explicit) return null
    // Brackets that are there already must not be doubled.
    if (context.state.sliceDoc(context.pos, context.pos + 1) === '(') return null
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

  const inCode = ifNotIn(['LineComment', 'BlockComment', 'String', 'TemplateString'], complete)
  return [autocompletion({ override: [inCode, localCompletionSource], icons: false }), hover]
}
