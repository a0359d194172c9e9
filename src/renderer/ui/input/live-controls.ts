import { onDestroy } from 'svelte'
import type { Control } from './controls'
import { topDialog } from './focus'
import type { Destination } from './stray-guard'

/** A press of a key or of a gamepad's button. */
export type Press = Pick<KeyboardEvent, 'repeat' | 'timeStamp'>

interface Options {
  /** Whether it is live now. Without this, it is for as long as the component is shown. */
  readonly when?: () => boolean
  /** A held key acts again and again. */
  readonly repeats?: boolean
  /** It spends or starts something, so a hasty second press is ignored. */
  readonly once?: boolean
  /**
   * What it would do now, for a control whose job changes or outlives its component. A hasty second
   * press counts only while this stays the same.
   */
  readonly meaning?: () => string
  /** A dialog silences every control but those of an element inside it, and those for `any` dialog. */
  readonly dialog?: 'any' | (() => Element | undefined)
  /**
   * `never` leaves the gamepad to move the focus instead. `after-a-pause` is for what appears while
   * its button is being hammered for something else.
   */
  readonly pad?: 'never' | 'after-a-pause'
}

export interface Handler extends Options {
  readonly control: Control
  readonly act: (press: Press) => unknown
  readonly since: number
}

/** The newest comes first, so that what is shown on top of a screen can take a control from it. */
let handlers: readonly Handler[] = []

/** Gives a control something to do. Call it while a component starts. */
export function onControl(control: Control, act: Handler['act'], options: Options = {}): void {
  const handler = { ...options, control, act, since: performance.now() }
  handlers = [handler, ...handlers]
  onDestroy(() => (handlers = handlers.filter((each) => each !== handler)))
}

/** Lists the screen's controls, whether or not they are live at this moment. */
export const mountedControls = (): Control[] => handlers.map(({ control }) => control)

export const handlerDestination = (handler: Handler): Destination => ({
  identity: handler.meaning?.() ?? handler,
  once: handler.once ?? false,
})

export function liveHandlers(): Handler[] {
  const top = topDialog()
  return handlers.filter(
    ({ when, dialog }) =>
      (dialog === 'any' || (dialog?.()?.closest('dialog') ?? undefined) === top) &&
      (when?.() ?? true),
  )
}

export function perform({ act, repeats }: Handler, press: Press): void {
  if (repeats || !press.repeat) act(press)
}
