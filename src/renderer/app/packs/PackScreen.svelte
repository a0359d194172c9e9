<!-- @component One of the packs that users have added: its levels, and the player's stars in them. -->
<script lang="ts">
  import type { AddedPack } from '../../../shared/pack-calls'
  import { AddedPacks, describeStars } from '../../bridge/added-packs.svelte'
  import { client } from '../../bridge/client.svelte'
  import { Summaries } from '../../bridge/summaries.svelte'
  import BackButton from '../../ui/BackButton.svelte'
  import Dialog from '../../ui/Dialog.svelte'
  import { takeFocus } from '../../ui/focus'
  import { APP } from '../../ui/input/controls'
  import { onControl } from '../../ui/input/live-controls'
  import { route } from '../../ui/route.svelte'
  import ScrollBox from '../../ui/ScrollBox.svelte'
  import SettingsButton from '../../ui/SettingsButton.svelte'
  import StarRow from '../../ui/StarRow.svelte'
  import TopBar from '../../ui/TopBar.svelte'
  import { courseUis, gameUis } from '../registry'
  import { startGame } from '../start-game'

  type Level = AddedPack['levels'][number]

  const { id }: { id: string } = $props()
  const packs = new AddedPacks()
  const summaries = new Summaries()
  const pack = $derived(packs.all?.find((each) => each.id === id))
  const next = $derived(pack?.levels.find(({ stars }) => stars === 0) ?? pack?.levels[0])
  let isRemoving = $state(false)

  const isUnderWay = ({ game, id }: Level) => summaries.of(game)?.unfinished?.level === id

  $effect(() => {
    if (packs.all && !pack) route.show()
  })
  onControl(APP.back, () => route.show())
</script>

<TopBar>
  <BackButton />
  <h1 class="title cut"><bdi>{pack?.title}</bdi></h1>
  {#if pack}<p class="soft cut">{describeStars(pack)}</p>{/if}
  {#snippet end()}
    <button class="button quiet" onclick={() => (isRemoving = true)}>Remove pack</button>
    <SettingsButton />
  {/snippet}
</TopBar>

<main class="listing">
  <ScrollBox label="Levels">
    <ol>
      {#each pack?.levels ?? [] as level, index (level.id)}
        {const game = $derived(gameUis.find(({ id }) => id === level.game))}
        {const course = $derived(courseUis.find(({ id }) => id === level.game))}
        <li class="panel">
          <p class="label">{index + 1} · {(game ?? course)?.title}</p>
          <StarRow count={level.stars} />
          <h2><bdi>{level.title}</bdi></h2>
          <div class="actions">
            {#if game}
              <button
                class={['button', { primary: level === next }]}
                onclick={() =>
                  isUnderWay(level) ? route.show(game) : startGame(game, undefined, level.id)}
                {@attach level === next && takeFocus}
              >
                {isUnderWay(level) ? 'Continue' : 'Play'}
                <span class="unseen">{level.title}</span>
              </button>
            {/if}
            {#if course}
              <button
                class={['button', { primary: level === next && !game }]}
                onclick={() => route.showCourse(course, level.id)}
                {@attach level === next && !game && takeFocus}
              >
                Code <span class="unseen">{level.title}</span>
              </button>
            {/if}
          </div>
        </li>
      {/each}
    </ol>
  </ScrollBox>
</main>

{#if isRemoving}
  <Dialog title="Remove this pack?" onclose={() => (isRemoving = false)}>
    <p>
      It goes for everyone who plays here. Their code and stars are kept, and come back when the
      pack’s file is opened again.
    </p>
    <div class="actions">
      <button class="button" onclick={() => (isRemoving = false)}>Keep it</button>
      <button class="button danger" onclick={() => client.call('removePack', { pack: id })}>
        Remove
      </button>
    </div>
  </Dialog>
{/if}

<style>
  ol {
    display: grid;
    grid-template-columns: repeat(auto-fill, minmax(min(15rem, 100%), 1fr));
    gap: var(--space-3);
  }

  li {
    position: relative;
    display: grid;
    grid-template: auto 1fr auto / minmax(0, 1fr) auto;
    align-items: center;
    gap: var(--space-2);
  }

  h2,
  li .actions {
    grid-column: 1 / -1;
  }

  h2 {
    font-size: var(--size-large);
    line-height: 1.2;
    overflow-wrap: anywhere;
  }

  li .button {
    flex: 1;
  }
</style>
