import { client } from '../bridge/client.svelte'
import { savePreferences } from '../bridge/preferences'
import { afterFrame } from '../common/after-frame'
import { isUnmodified, labelOf, type Key, type Layout } from './keys'
import { completeLayout, varies, withSighting } from './layouts'

declare global {
  interface Navigator {
    readonly keyboard?: { getLayoutMap?(): Promise<ReadonlyMap<string, string>> }
  }
}

const ON_MAC = /Mac/.test(navigator.userAgent)

/** The keyboard's layout: what the browser reports or, failing that, what key presses have shown. */
class Keyboard {
  #reported = $state.raw<Layout>()
  readonly layout = $derived(completeLayout(this.#reported ?? client.preferences.layout))

  label(key: Key): string {
    return labelOf(key, this.layout, ON_MAC)
  }

  async askBrowser(): Promise<void> {
    const map = await navigator.keyboard?.getLayoutMap?.().catch(() => undefined)
    this.#reported = map?.size ? Object.fromEntries(map) : undefined
  }

  /** What is learnt is saved, so that the other window and the next launch know it too. */
  learnFrom(event: KeyboardEvent): void {
    if (!varies(event.code) || event.key.length !== 1 || !isUnmodified(event)) return
    const typed = event.key.toLowerCase()
    if (this.layout[event.code] === typed) return
    afterFrame(() => {
      this.#reported = undefined
      void savePreferences({ layout: withSighting(client.preferences.layout, event.code, typed) })
    })
  }
}

export const keyboard = new Keyboard()
