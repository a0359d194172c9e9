import type { Preferences } from '../../../shared/preferences'
import type { Control, ControlGroup } from './controls'
import { sameKey, type Key, type Layout } from './keys'

/** A preset, and the controls whose keys the player has changed from it. */
export type Keymap = Pick<Preferences, 'keys' | 'bindings'>

const presetKeys = (control: Control, preset: Keymap['keys']) =>
  (preset === 'lab' ? control.labKeys : undefined) ?? control.keys

export function keysOf(control: Control, { keys, bindings }: Keymap): readonly Key[] {
  return bindings[control.id] ?? presetKeys(control, keys)
}

export function reset({ keys, bindings }: Keymap, ...controls: readonly Control[]): Keymap {
  const kept = Object.entries(bindings).filter(([id]) => !controls.some((each) => each.id === id))
  return { keys, bindings: Object.fromEntries(kept) }
}

/** Only what differs from the preset is kept. */
function bind(keymap: Keymap, control: Control, keys: Key[]): Keymap {
  if (keys.join(' ') === presetKeys(control, keymap.keys).join(' ')) return reset(keymap, control)
  return { keys: keymap.keys, bindings: { ...keymap.bindings, [control.id]: keys } }
}

/** Puts a key in the place of another or, with none to replace, after the rest. */
export function withKey(keymap: Keymap, control: Control, key: Key, replaced?: Key): Keymap {
  const before = keysOf(control, keymap)
  const after = replaced ? before.map((each) => (each === replaced ? key : each)) : [...before, key]
  return bind(keymap, control, [...new Set(after)])
}

export function withoutKey(keymap: Keymap, control: Control, key: Key): Keymap {
  const others = keysOf(control, keymap).filter((each) => each !== key)
  return bind(keymap, control, others)
}

/** A preset sets the keys for moving, and leaves the player's other changes alone. */
export function withPreset(
  keymap: Keymap,
  preset: Keymap['keys'],
  table: readonly ControlGroup[],
): Keymap {
  const affected = table.flatMap(({ controls }) => controls).filter(({ labKeys }) => labKeys)
  return { ...reset(keymap, ...affected), keys: preset }
}

export interface Conflict {
  readonly control: Control
  readonly key: Key
  readonly rival: Control
  readonly rivalKey: Key
}

function shareAScreen(a: ControlGroup, b: ControlGroup): boolean {
  const places = [a.where, b.where]
  return (
    a === b ||
    places.includes('everywhere') ||
    (places.includes('games') && places.includes('game'))
  )
}

function shareAMoment({ during: a }: Control, { during: b }: Control): boolean {
  return !a || !b || a.some((moment) => b.includes(moment))
}

/** The pairs of controls that can be live together, each from both sides. */
export function rivalsIn(table: readonly ControlGroup[]): [Control, Control][] {
  const placed = table.flatMap((group) => group.controls.map((control) => ({ group, control })))
  return placed.flatMap((a) =>
    placed
      .filter(
        (b) => a !== b && shareAScreen(a.group, b.group) && shareAMoment(a.control, b.control),
      )
      .map((b): [Control, Control] => [a.control, b.control]),
  )
}

export function conflictsIn(
  table: readonly ControlGroup[],
  keymap: Keymap,
  layout: Layout,
): Conflict[] {
  return rivalsIn(table).flatMap(([control, rival]) =>
    keysOf(control, keymap).flatMap((key) =>
      keysOf(rival, keymap)
        .filter((rivalKey) => sameKey(key, rivalKey, layout))
        .map((rivalKey) => ({ control, key, rival, rivalKey })),
    ),
  )
}
