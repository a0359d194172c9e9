import type { Result } from '../../../base/result'

/**
 * A place on the keyboard, as `KeyboardEvent.code` names it (`KeyW`), or a sign wherever the layout
 * puts it (`?`). `Ctrl+` before either is Ctrl or ⌘. Shift is never part of a key, since some
 * layouts need it for digits.
 */
export type Key = string

/** What each place on the keyboard types. */
export type Layout = Readonly<Record<string, string>>

export type Stroke = Pick<
  KeyboardEvent,
  'code' | 'key' | 'ctrlKey' | 'metaKey' | 'altKey' | 'shiftKey' | 'getModifierState'
>

const CTRL = 'Ctrl+'

const isSign = (text: string) => /^[\p{P}\p{S}]$/u.test(text)
/** The number pad's Enter, and its arrows while Num Lock is off, are the same keys as the main ones. */
const placeOf = ({ code, key }: Stroke) =>
  code === 'NumpadEnter'
    ? 'Enter'
    : code.startsWith('Numpad') && key.startsWith('Arrow')
      ? key
      : code
const prefixOf = ({ ctrlKey, metaKey }: Stroke) => (ctrlKey || metaKey ? CTRL : '')
const split = (key: Key): [prefix: string, rest: string] =>
  key.startsWith(CTRL) ? [CTRL, key.slice(CTRL.length)] : ['', key]

/** Windows sends AltGr as Ctrl+Alt, and a Mac types with Alt alone. */
const holdsAlt = (stroke: Stroke) => stroke.altKey || stroke.getModifierState('AltGraph')

const isUnmodified = (stroke: Stroke): boolean =>
  !holdsAlt(stroke) && !prefixOf(stroke) && !stroke.shiftKey

/** Whether it is a character that is typed with AltGr, or with the Ctrl+Alt that stands for it. */
export const typesWithAlt = (stroke: Stroke): boolean =>
  stroke.key.length === 1 &&
  (stroke.getModifierState('AltGraph') || (stroke.altKey && stroke.ctrlKey))

const NUMPAD_ARROWS: Readonly<Record<string, Key>> = {
  Numpad8: 'ArrowUp',
  Numpad4: 'ArrowLeft',
  Numpad2: 'ArrowDown',
  Numpad6: 'ArrowRight',
}

/** The arrow that is printed on a key of the number pad. */
export const numpadArrow = (stroke: Stroke): Key | undefined =>
  isUnmodified(stroke) ? NUMPAD_ARROWS[stroke.code] : undefined

/** The place that was struck, with Ctrl if that was down. */
export const physicalKey = (stroke: Stroke): Key => prefixOf(stroke) + placeOf(stroke)

/** The keys that a stroke may stand for, the likeliest first. With AltGr it is only what it types. */
export function keysPressed(stroke: Stroke): Key[] {
  const signs = isSign(stroke.key) ? [stroke.key] : []
  if (holdsAlt(stroke)) return signs
  return [...signs, placeOf(stroke)].map((key) => prefixOf(stroke) + key)
}

/** Whether it can be a shortcut even in a text field. */
export const typesNothing = (key: Key): boolean => key.startsWith(CTRL) || /^F\d+$/.test(key)

const MODIFIERS = /^(Shift|Control|Alt|Meta|OS|Fn|CapsLock|NumLock)/

export const isModifier = ({ code, key }: Stroke): boolean =>
  MODIFIERS.test(code) || MODIFIERS.test(key)

/** With Ctrl, these edit text or belong to the menus or the browser. */
const TAKEN_WITH_CTRL = /^([acnoqtvwxyz ]|Arrow\w+|Home|End|Backspace|Delete)$/i

/** The key to bind for a stroke, or why there is none. `undefined` while only a modifier is down. */
export function keyToBind(stroke: Stroke): Result<Key, string> | undefined {
  const refuse = (error: string) => ({ ok: false as const, error })
  if (isModifier(stroke)) return undefined
  if (holdsAlt(stroke))
    return refuse(
      'Alt, AltGr and Ctrl+Alt type characters on many keyboards, so they cannot be used.',
    )
  if (!/^[A-Z]\w+$/.test(stroke.code) || stroke.code === 'Unidentified')
    return refuse('The keyboard does not say which key that is.')
  const prefix = prefixOf(stroke)
  if (['Tab', 'F11'].includes(stroke.code) || (prefix && TAKEN_WITH_CTRL.test(stroke.key)))
    return refuse('That key belongs to the window or to editing text.')
  const shiftedSign = stroke.shiftKey && isSign(stroke.key)
  return { ok: true, value: prefix + (shiftedSign ? stroke.key : placeOf(stroke)) }
}

/** A sign is the same key as the place that types it. */
export function sameKey(a: Key, b: Key, layout: Layout): boolean {
  const typed = (key: Key) => {
    const [prefix, rest] = split(key)
    return prefix + (layout[rest] ?? rest)
  }
  return a === b || typed(a) === b || typed(b) === a
}

const NAMES: Layout = {
  ArrowUp: '↑',
  ArrowDown: '↓',
  ArrowLeft: '←',
  ArrowRight: '→',
  Escape: 'Esc',
}

/**
 * Gives what is printed on a key. The top row has its digits printed on it, whatever it types. A
 * place that the layout lacks has its name on an American keyboard, such as `W` or `Comma`.
 */
export function labelOf(key: Key, layout: Layout, onMac = false): string {
  const [prefix, rest] = split(key)
  const typed = layout[rest]
  // The capital of ß is two letters.
  const printed = typed?.toUpperCase().length === 1 ? typed.toUpperCase() : typed
  const spelt = rest
    .replace(/^Key(?=.$)/, '')
    .replace(/^Numpad/, 'Num')
    .replace(/(?<=[a-z])(?=[A-Z\d])/g, ' ')
  const name = /^Digit(\d)$/.exec(rest)?.[1] ?? NAMES[rest] ?? printed ?? spelt
  return prefix ? `${onMac ? '⌘' : 'Ctrl'} ${name}` : name
}
