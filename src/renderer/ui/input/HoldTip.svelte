<!-- @component A finger cannot hover, so holding one on anything shows its `title` instead of pressing it. -->
<script lang="ts">
  import { swallow } from './stray-guard'

  const HOLD_MS = 450
  /** A finger that has moved this far is swiping. */
  const SLACK_PX = 12
  const MARGIN_PX = 8

  let tip = $state.raw<{ text: string; x: number; y: number }>()
  let held: PointerEvent | undefined
  let timer: ReturnType<typeof setTimeout> | undefined

  function onpointerdown(event: PointerEvent) {
    cancel()
    tip = undefined
    const { pointerType, target, clientX: x, clientY: y } = (held = event)
    if (pointerType === 'mouse' || !(target instanceof Element)) return
    timer = setTimeout(() => {
      const text = target.closest('[title]')?.getAttribute('title')
      if (text) tip = { text, x, y }
    }, HOLD_MS)
  }

  function onpointermove({ clientX, clientY }: PointerEvent) {
    if (held && Math.hypot(clientX - held.clientX, clientY - held.clientY) > SLACK_PX) cancel()
  }

  const cancel = () => clearTimeout(timer)

  function swallowAfterTip(event: MouseEvent) {
    if (tip) swallow(event)
  }

  /** It goes above the finger, and as a popover it lies over any dialog. */
  const showAt = (x: number, y: number) => (element: HTMLElement) => {
    element.showPopover()
    const { offsetWidth: width, offsetHeight: height } = element
    const left = Math.max(MARGIN_PX, Math.min(x - width / 2, innerWidth - width - MARGIN_PX))
    const top = y - height - 4 * MARGIN_PX
    element.style.translate = `${left}px ${top < 0 ? y + 4 * MARGIN_PX : top}px`
  }
</script>

<svelte:window
  onpointerdowncapture={onpointerdown}
  {onpointermove}
  onpointerupcapture={cancel}
  onpointercancel={cancel}
  onkeydowncapture={() => (tip = undefined)}
  onclickcapture={swallowAfterTip}
  oncontextmenucapture={swallowAfterTip}
/>

{#if tip}
  <p class="panel" role="tooltip" popover="manual" {@attach showAt(tip.x, tip.y)}>{tip.text}</p>
{/if}

<style>
  p {
    inset: 0 auto auto 0;
    max-width: min(24rem, 90vw);
    border-color: var(--line-strong);
    color: var(--text);
    box-shadow: var(--shadow);
    pointer-events: none;
  }
</style>
