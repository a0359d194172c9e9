import { prefersReducedMotion } from 'svelte/motion'
import { MediaQuery } from 'svelte/reactivity'
import type { Preferences } from '../../shared/preferences'
import { client } from '../bridge/client.svelte'

const wantsContrast = new MediaQuery('(prefers-contrast: more), (forced-colors: active)')
const wantsLight = new MediaQuery('(prefers-color-scheme: light)')

/** The player's choices for the display, with the system's in place of any that follow it. */
class Display {
  readonly theme: Exclude<Preferences['theme'], 'system'> = $derived.by(() => {
    const { theme } = client.preferences
    if (theme !== 'system') return theme
    if (wantsContrast.current) return 'contrast'
    return wantsLight.current ? 'light' : 'dark'
  })

  readonly still = $derived(client.preferences.motion === 'reduced' || prefersReducedMotion.current)

  /** Keeps the page in step for as long as it is open. The style sheets do the rest. */
  apply(): void {
    const { dataset, style } = document.documentElement
    $effect.root(() => {
      $effect.pre(() => {
        dataset.theme = this.theme
        dataset.motion = this.still ? 'reduced' : 'full'
        style.setProperty('--text-scale', String(client.preferences.textSize / 100))
      })
    })
  }
}

export const display = new Display()
