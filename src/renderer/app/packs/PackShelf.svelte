<!-- @component The packs that users have added, in a row under the games. -->
<script lang="ts">
  import { AddedPacks, describeStars } from '../../bridge/added-packs.svelte'
  import { takeFocus } from '../../ui/focus'
  import { route } from '../../ui/route.svelte'
  import Star from '../../ui/Star.svelte'

  /** `leading` is the id of the pack that takes the focus. */
  const { leading }: { leading: string | undefined } = $props()
  const packs = new AddedPacks()
</script>

{#if packs.all?.length}
  <nav aria-label="Packs">
    <h2 class="label">Packs</h2>
    {#each packs.all.toReversed() as pack (pack.id)}
      <button
        class="button"
        onclick={() => route.showPack(pack.id)}
        {@attach pack.id === leading && takeFocus}
      >
        <bdi class="cut">{pack.title}</bdi>
        <Star earned={pack.levels.some(({ stars }) => stars > 0)} />
        <span class="soft small">{describeStars(pack)}</span>
      </button>
    {/each}
  </nav>
{/if}

<style>
  nav {
    display: flex;
    flex: none;
    align-items: center;
    gap: var(--space-3);
    margin-inline: var(--space-5);
    padding: var(--space-1);
    overflow-x: auto;
  }

  button {
    flex: none;
    background: var(--panel);
  }

  bdi {
    max-width: 14rem;
  }

  @container page (height < 29rem) {
    button {
      padding-block: 0;
    }
  }
</style>
