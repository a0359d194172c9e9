import { newId } from '../../../base/ids'
import { randomId } from '../../../base/random-id'
import type { DraftPack } from '../../../shared/drafts'
import { client } from '../../bridge/client.svelte'
import { OpenDraft } from './open-draft.svelte'

/** The player's packs. They outlast the editor's screen, so that trying a room keeps the place and the undo. */
class Drafts {
  all = $state.raw<readonly OpenDraft[]>([])
  /** It is `undefined` until the drafts have been loaded. */
  current = $state.raw<OpenDraft>()

  async load(): Promise<void> {
    const reply = await client.call('packDrafts', { profile: client.profile })
    if (!reply.ok) return
    const known = new Set(this.all.map(({ name }) => name))
    const others = reply.value.filter(({ name }) => !known.has(name))
    this.all = [...this.all, ...others.map((draft) => new OpenDraft(draft))]
    this.current ??= this.all.at(-1) ?? this.begin()
  }

  /** An empty pack is not saved until something is done to it. */
  begin(pack?: DraftPack): OpenDraft {
    const title = this.all.length === 0 ? 'My levels' : `My levels ${this.all.length + 1}`
    const draft = new OpenDraft({
      name: newId(this.all.map(({ name }) => name)),
      revision: '',
      pack: pack ?? { id: `pack-${randomId(4)}`, title, levels: [] },
    })
    this.all = [...this.all, draft]
    if (pack) void draft.save()
    return (this.current = draft)
  }

  async delete(draft: OpenDraft): Promise<void> {
    const reply = await client.call('deletePackDraft', {
      profile: client.profile,
      name: draft.name,
    })
    if (!reply.ok) return
    this.all = this.all.filter((other) => other !== draft)
    this.current = this.all.at(-1) ?? this.begin()
  }

  forget(): void {
    this.all = []
    this.current = undefined
  }
}

export const drafts = new Drafts()
client.onSwitch(() => drafts.forget())
