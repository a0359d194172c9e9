import type { Component } from 'svelte'

/** An icon in a colour. */
export interface Look {
  readonly Icon: Component
  readonly colour: string
}

export const look = (Icon: Component, token = 'gold'): Look => ({ Icon, colour: `var(--${token})` })
