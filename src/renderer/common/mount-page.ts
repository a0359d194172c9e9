import { mount, type Component } from 'svelte'
import { client } from '../bridge/client.svelte'
import { listenToKeys } from '../input/key-input'
import { listenToPads } from '../input/pad-input'
import './base.css'
import Stopped from './Stopped.svelte'

export async function mountPage(page: Component): Promise<void> {
  await client.connect()
  if (client.profile) {
    mount(page, { target: document.body })
    listenToPads()
    listenToKeys()
  }
  mount(Stopped, { target: document.body })
}
