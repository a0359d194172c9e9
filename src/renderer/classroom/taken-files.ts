import { UniqueNames, type HandIn } from '../../shared/hand-ins/read'

/** Knows a file that is handed over a second time, by its path and its contents. */
export class TakenFiles {
  readonly #names = new UniqueNames()
  readonly #contents = new Map<string, HandIn['contents'][]>()

  has({ path, contents }: HandIn): boolean {
    return this.#contents.get(path)?.some((other) => areSame(contents, other)) ?? false
  }

  /** Returns the name of its row. */
  add({ path, contents }: HandIn): string {
    this.#contents.set(path, [...(this.#contents.get(path) ?? []), contents])
    return this.#names.take(path)
  }
}

function areSame(a: HandIn['contents'], b: HandIn['contents']): boolean {
  if (!a.ok || !b.ok) return !a.ok && !b.ok && a.error === b.error
  return a.value.length === b.value.length && a.value.every((byte, at) => byte === b.value[at])
}
