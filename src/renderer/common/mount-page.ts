import { mount, type Component } from 'svelte'
import { client } from '../bridge/client.svelte'
import './base.css'
import Stopped from './Stopped.svelte'

export async function mountPage(page: Component): Promise<void> {
  await client.connect()
  if (client.profile) mount(page, { target: document.body })
  mount(Stopped, { target: document.body })
}
