import { mount, unmount, type Component } from 'svelte'
import { client } from '../bridge/client.svelte'
import { listenToKeys } from './input/key-input'
import { listenToPads } from './input/pad-input'
import { listenToPointer } from './input/pointer-input'
import './base.css'
import HoldTip from './input/HoldTip.svelte'
import { listenToTouch } from './input/touch-input'
import './parts.css'
import './access.css'
import { display } from './display.svelte'
import Disconnected from './Disconnected.svelte'

/** Laying a page out in stand-in fonts first would be slower, and would make it jump. */
const loadFonts = () =>
  Promise.allSettled(
    ['Atkinson Hyperlegible Next', 'Cinzel', 'JetBrains Mono'].map((family) =>
      document.fonts.load(`1rem '${family} Variable'`),
    ),
  )

export async function mountPage(page: Component): Promise<void> {
  const options = { target: document.body }
  const [connected] = await Promise.all([client.connect(), loadFonts()])
  if (connected) {
    display.apply()
    mount(HoldTip, options)
    let shown = mount(page, options)
    // The next player gets a new page, so that nothing that was on this one can reach them.
    client.onSwitch(() => {
      void unmount(shown)
      queueMicrotask(() => (shown = mount(page, options)))
    })
    listenToPads()
    listenToKeys()
    listenToPointer()
    listenToTouch()
  }
  mount(Disconnected, options)
}
