/** Puts a program's values into words. */
export interface Sight {
  readonly show: (value: unknown, depth?: number, most?: number) => string
  /** At most `length` of it, in a form that crosses to the host whole. */
  readonly cut: (text: string, length: number) => string
}

/**
 * Runs inside QuickJS, like `guest`. The debugger shows each variable at each step, so the time that
 * this takes must not grow with a value's size.
 */
export function guestSight(): Sight {
  // A program that forgets `let` can overwrite any of these.
  const { Array, ArrayBuffer, Error, JSON, Map, Object, Set, String } = globalThis
  const WIDE = 100
  const firstKeys = new WeakMap<object, string[]>()

  function cut(text: string, length: number): string {
    return text.slice(0, length).replace(/\0|\p{Surrogate}/gu, '\uFFFD')
  }

  /** Listing an object's keys takes as long as it is wide, so a wide one is asked only once. */
  function keysOf(value: object): string[] {
    const keys = firstKeys.get(value)?.filter((key) => key in value) ?? []
    if (keys.length === WIDE) return keys
    const all = Object.keys(value)
    if (all.length > WIDE) firstKeys.set(value, all.slice(0, WIDE))
    return all
  }

  const valueAt = (holder: object, key: PropertyKey): unknown =>
    Object.getOwnPropertyDescriptor(holder, key)?.value

  /** The first few items of any kind of list. */
  function itemsOf(value: object, count: number): unknown[] | undefined {
    const items: unknown[] = []
    if (value instanceof Set || value instanceof Map) {
      for (const item of value) if (items.push(item) === count) break
    } else if (Array.isArray(value) || ArrayBuffer.isView(value)) {
      const { length = 0 } = value as { length?: number }
      while (items.length < count && items.length < length) items.push(valueAt(value, items.length))
    } else {
      return undefined
    }
    return items
  }

  /** Calls no getter or `toString`, so that looking at a value cannot change the program. */
  function show(value: unknown, depth = 2, most = 10): string {
    if (typeof value === 'string') return JSON.stringify(cut(value, 200))
    if (typeof value === 'function') return 'function'
    if (typeof value !== 'object' || value === null) return String(value)
    if (value instanceof Error) return `${plain(value.name)}: ${plain(value.message)}`
    if (depth === 0) return '…'
    const inner = (item: unknown) => show(item, depth - 1, most)
    const items = itemsOf(value, most + 1)
    const keys = items ? [] : keysOf(value)
    const parts = items
      ? items.slice(0, most).map(inner)
      : keys.slice(0, most).map((key) => `${key}: ${inner(valueAt(value, key))}`)
    if ((items ?? keys).length > most) parts.push('…')
    return items ? `[${parts.join(', ')}]` : `{ ${parts.join(', ')} }`
  }

  const plain = (value: unknown) => (typeof value === 'string' ? cut(value, 200) : show(value, 0))

  return { show, cut }
}
