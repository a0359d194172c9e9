import type { Comment } from '../../../shared/class/comments'
import { client } from '../../bridge/client.svelte'

/** The comments that the player has been given, kept level with the host. Make it while a component starts. */
export class ReceivedComments {
  all = $state.raw<readonly Comment[]>([])
  /** Those that have not been put away. */
  readonly open = $derived(this.all.filter(({ done }) => !done))

  constructor() {
    $effect(() => {
      void this.#refresh()
      return client.listen((event) => {
        if (event.type === 'comments' && event.profile === client.profile) void this.#refresh()
      })
    })
  }

  putAway({ id }: Comment, done: boolean): void {
    void client.call('putCommentAway', { profile: client.profile, comment: id, done })
  }

  async #refresh(): Promise<void> {
    const reply = await client.call('comments', { profile: client.profile })
    if (reply.ok) this.all = reply.value
  }
}
