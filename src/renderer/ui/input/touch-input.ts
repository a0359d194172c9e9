import { device } from './device.svelte'
import { takesText } from './focus'
import './touch.css'

/** With less than this height in sight, a screen keeps only what typing needs. */
const CRAMPED_PX = 520

/** The code editor is in a shadow root, which `activeElement` does not look into. */
function typedIn(): HTMLElement | undefined {
  const outer = document.activeElement
  const element = outer?.shadowRoot?.activeElement ?? outer
  return element instanceof HTMLElement && takesText(element) ? element : undefined
}

/** A tablet lays its keyboard over the page without resizing it, so the page ends itself there. */
function fitAboveKeyboard({ height, scale }: VisualViewport): void {
  const root = document.documentElement
  const inSight = height * scale
  const covered = Math.max(0, Math.round(innerHeight - inSight))
  root.style.setProperty('--keyboard', `${covered}px`)
  root.toggleAttribute('data-cramped', inSight < CRAMPED_PX && typedIn() !== undefined)
  // Safari has already slid the page up, to show what it took to be hidden.
  if (covered > 0 && scale === 1) scrollTo(0, 0)
  if (!typedIn()?.isContentEditable) typedIn()?.scrollIntoView({ block: 'nearest' })
}

export function listenToTouch(): void {
  let pointerType = ''
  addEventListener('pointerdown', (event) => (pointerType = event.pointerType), { capture: true })
  // Hints change the layout, so they wait until the press has found its target.
  function onclick({ detail }: MouseEvent) {
    if (detail > 0) device.isTouch = pointerType !== 'mouse'
  }
  // An on-screen keyboard sends keys too, but only to a field.
  function onkeydown() {
    if (!typedIn()) device.isTouch = false
  }
  addEventListener('click', onclick, { capture: true })
  addEventListener('keydown', onkeydown, { capture: true })

  const viewport = visualViewport
  viewport?.addEventListener('resize', () => {
    if (navigator.maxTouchPoints > 0) fitAboveKeyboard(viewport)
  })
}
