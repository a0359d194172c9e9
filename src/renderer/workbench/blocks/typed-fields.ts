import type { Field } from '../../ui/blocks/kinds'
import { itemsOf } from '../../ui/blocks/program'

const RESERVED =
  /^(__|__if|arguments|await|break|case|catch|class|console|const|continue|debugger|default|delete|do|else|enum|eval|export|extends|false|finally|for|function|if|implements|import|in|Infinity|instanceof|interface|let|Math|NaN|new|null|package|private|protected|public|return|static|super|switch|this|throw|true|try|typeof|undefined|var|void|while|with|yield)$/
const MAX_NAME = 30
const MAX_TEXT = 200

/** Such as `goRound` for `go round!`. It is empty if there is no letter to begin with. */
function asKey(typed: string): string {
  return typed
    .normalize('NFKC')
    .trim()
    .replace(/\s+(.)/gu, (_, letter: string) => letter.toUpperCase())
    .replace(/[^\p{ID_Continue}]|\p{Cf}/gu, '')
    .replace(/^[^\p{ID_Start}_]+/u, '')
    .slice(0, MAX_NAME)
    .replace(/\p{Surrogate}$/u, '')
}

const asName = (typed: string) => asKey(typed).replace(RESERVED, '$&_')
const asText = (typed: string) => typed.replace(/[\p{Cc}\p{Zl}\p{Zp}]/gu, ' ').slice(0, MAX_TEXT)

/** Makes what is typed in a field fit to be written as code. `null` keeps what was there. */
export function tidyField(field: Field, typed: string): string | null {
  if (field === 'name') return asName(typed) || null
  if (field === 'key') return asKey(typed) || null
  if (field !== 'names') return asText(typed)
  return [...new Set(itemsOf(typed).map(asName))].filter(Boolean).join(', ')
}
