import { expect, it } from 'vitest'
import { SHAPES } from '../../src/games/kit/teaching'
import { chipsFor } from '../../src/renderer/workbench/editor/palette-chips'

const command = (kind, parameters) => (name) => ({ name, kind, parameters, help: '' })
const COMMANDS = [
  ...['a', 'b', 'c'].map(command('action', 0)),
  ...['q', 'r'].map(command('question', 0)),
  command('action', 1)('go'),
  command('question', 1)('can'),
]
const PALETTE = [...COMMANDS.map(({ name }) => name), '!q', 'go("up")', '!can("up")', ...SHAPES]

/** Gives ways to click in one language's editor. */
export function clickingIn(language, text) {
  const { nextLine, deleteLine, moveLineUp, moveLineDown } = text.lineEdits
  const tools = { next: nextLine, delete: deleteLine, up: moveLineUp, down: moveLineDown }
  const chips = (code, palette = PALETTE) =>
    chipsFor({ palette, commands: COMMANDS, language }, text.palette, code)

  function plan(click) {
    if (click in tools) return tools[click]
    if (click.startsWith('type ')) {
      const insert = click.slice(5)
      return (_, to, from) => ({ edit: { from, to, insert }, cursor: from + insert.length })
    }
    return (code, cursor) => {
      const label = click.replace('?', '()')
      return text.insertion(
        code,
        cursor,
        chips(code).find((chip) => chip.label === label),
      )
    }
  }

  /** `|` is the cursor. */
  function after(drawing, clicks) {
    let code = drawing.replace('|', '')
    let at = drawing.indexOf('|')
    let selectedFrom = at
    for (const click of clicks.split(', ')) {
      const { edit, cursor, selectFrom = cursor, tip } = plan(click)(code, at, selectedFrom)
      if (tip) return tip
      code = code.slice(0, edit.from) + edit.insert + code.slice(edit.to)
      at = cursor
      selectedFrom = selectFrom
    }
    return `${code.slice(0, at)}|${code.slice(at)}`
  }

  function itTakes(cases) {
    it.each(cases)('takes %j, by %s, to %j', (before, clicks, expected) => {
      expect(after(before, clicks)).toBe(expected)
    })
  }

  return { after, itTakes }
}
