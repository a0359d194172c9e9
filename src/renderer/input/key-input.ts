import { client } from '../bridge/client.svelte'
import { keysOf } from './bindings'
import { keysStruck, typesNothing } from './keys'
import { keyboard } from './layout.svelte'
import { liveHandlers, perform } from './live-controls'

/** Whether what has the focus has its own use for a key. */
function focusWants(event: KeyboardEvent): boolean {
  // The code editor is in a shadow root, which `target` does not look into.
  const [origin] = event.composedPath()
  if (!(origin instanceof HTMLElement)) return false
  if (origin.matches('button, a, summary, [type=checkbox]'))
    return [' ', 'Enter'].includes(event.key)
  if (origin.matches('[type=radio], [type=range]'))
    return /^( $|Arrow|Page|Home|End)/.test(event.key)
  return origin.isContentEditable || origin.matches('input, textarea, select')
}

function onKeyDown(event: KeyboardEvent): void {
  if (event.isComposing) return
  keyboard.learnFrom(event)
  // Such an element takes every key for itself, as when one is being rebound.
  if (event.target instanceof Element && event.target.closest('[role=application]')) return
  const keys = focusWants(event) ? keysStruck(event).filter(typesNothing) : keysStruck(event)
  const live = keys.length > 0 ? liveHandlers() : []
  for (const key of keys) {
    const handler = live.find(({ control }) => keysOf(control, client.preferences).includes(key))
    if (!handler) continue
    event.preventDefault()
    perform(handler, event)
    return
  }
}

export function listenToKeys(): void {
  // In the capture phase, so that the editor does not also act on the key that runs its program.
  addEventListener('keydown', onKeyDown, { capture: true })
  // No event tells of a change of layout, which is mostly made from another window.
  addEventListener('focus', () => void keyboard.askBrowser())
  void keyboard.askBrowser()
}
