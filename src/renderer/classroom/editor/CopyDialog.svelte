<!-- @component Offers every level of every pack, built in or added, to start from. -->
<script lang="ts">
  import type { DraftLevel } from '../../../shared/drafts'
  import { client } from '../../bridge/client.svelte'
  import Dialog from '../../ui/Dialog.svelte'
  import type { LevelKit } from '../../ui/editing/level-kit'
  import Thumbnail from './Thumbnail.svelte'

  interface Props {
    kits: readonly LevelKit[]
    onchoose: (level: DraftLevel) => void
    onclose: () => void
  }
  const { kits, onchoose, onclose }: Props = $props()

  /** A prediction fits only its own pitch, and the editor has no page for one. */
  const isEditable = (level: DraftLevel) => !('predict' in level)

  let chosen = $state(0)
  const kit = $derived(kits[chosen])
</script>

<Dialog title="Start from a built-in level" wide {onclose}>
  <div class="actions">
    {#each kits as { game, noun }, index (game)}
      <button
        class="button small tab"
        aria-pressed={index === chosen}
        onclick={() => (chosen = index)}
      >
        {noun}s
      </button>
    {/each}
  </div>
  {#if kit}
    {#await client.call('packs', { game: kit.game }) then reply}
      {#each reply.ok ? reply.value : [] as pack, place (place)}
        {#if pack.added}<h3 class="label">From <bdi>{pack.title}</bdi></h3>{/if}
        <div class="levels">
          {#each pack.levels.filter(isEditable) as level (level.id)}
            <button class="panel" onclick={() => onchoose(level)}>
              <Thumbnail cells={kit.thumbnail(level)} />
              <span class="cut small">{level.title}</span>
            </button>
          {/each}
        </div>
      {/each}
    {/await}
  {/if}
  <div class="actions"><button class="button" onclick={onclose}>Cancel</button></div>
</Dialog>

<style>
  .levels {
    display: grid;
    grid-template-columns: repeat(auto-fill, minmax(9rem, 1fr));
    gap: var(--space-2);
  }

  .levels button {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: var(--space-1);
    padding: var(--space-2);
  }

  @media (hover: hover) {
    .levels button:hover {
      border-color: var(--primary);
    }
  }
</style>
