import { mount, unmount, type Component } from 'svelte'
import { client } from '../bridge/client.svelte'
import { listenToKeys } from '../input/key-input'
import { listenToPads } from '../input/pad-input'
import './base.css'
import './parts.css'
import './access.css'
import { display } from './display.svelte'
import Stopped from './Stopped.svelte'

export async function mountPage(page: Component): Promise<void> {
  const options = { target: document.body }
  if (await client.connect()) {
    display.apply()
    let shown = mount(page, options)
    // The next player gets a new page, so that nothing that was on this one can reach them.
    client.onSwitch(() => {
      void unmount(shown)
      queueMicrotask(() => (shown = mount(page, options)))
    })
    listenToPads()
    listenToKeys()
  }
  mount(Stopped, options)
}
