<script lang="ts">
  import { overlongSeed } from '../../shared/seeds'
  import { Play } from '../bridge/play.svelte'
  import { Summaries } from '../bridge/summaries.svelte'
  import Dialog from '../ui/Dialog.svelte'
  import type { GameUi, Mode } from '../ui/game-ui'
  import TextField from '../ui/TextField.svelte'
  import { dialogs } from '../ui/dialogs.svelte'
  import { startGame } from './start-game'

  const { ui }: { ui: GameUi } = $props()
  const current = $derived(new Play(ui.id))
  $effect(() => void current.refresh())

  const turn = $derived(current.run?.status === 'playing' ? current.run.shownTurn : 0)

  const summaries = new Summaries()
  let picked = $state.raw<Mode>()
  /** Until one is picked: the mode that is being played, else the suggested one, else the first. */
  const mode = $derived.by(() => {
    const summary = summaries.of(ui.id)
    const inPlay = current.run?.status === 'playing' ? current.run.level : undefined
    const usual = ui.modes?.all.find(({ level, hasOwnSeed }) => level === inPlay && !hasOwnSeed)
    return picked ?? usual ?? (summary && ui.modes?.suggest(summary)) ?? ui.modes?.all[0]
  })

  let seed = $state('')
  const complaint = $derived(overlongSeed(seed.trim()))

  async function onsubmit(event: SubmitEvent) {
    event.preventDefault()
    if (complaint) return
    await startGame(ui, (!mode?.hasOwnSeed && seed.trim()) || undefined, mode?.level)
    dialogs.close()
  }
</script>

<Dialog title="New game" onclose={dialogs.close}>
  <form {onsubmit}>
    {#if ui.lobby}<p>This starts {ui.lobby.usualLevel}. The others are in {ui.lobby.name}.</p>{/if}
    {#if !mode?.hasOwnSeed}<TextField
        label="Seed"
        bind:value={seed}
        placeholder="Leave empty for a surprise"
      />
      <p class="soft">
        Any text will do. With the same seed and settings, a friend gets the same game.
      </p>{/if}
    {#if ui.modes}
      <div class="modes" role="group" aria-label="Kind of game">
        {#each ui.modes.all as each (each.level)}
          <button
            class="button tab"
            type="button"
            aria-pressed={each === mode}
            onclick={() => (picked = each)}
          >
            {each.name}
          </button>
        {/each}
      </div>
      <p>{mode?.about}</p>
    {/if}
    {#if complaint}<p class="complaint" role="alert">{complaint}</p>{/if}
    {#if turn > 0}
      <p class="warning">This gives up your game in progress, at turn {turn}.</p>
    {:else if current.run?.hasSequel}
      <p class="warning">Your win stands, but you give up the chance to carry on from it.</p>
    {/if}
    <div class="actions">
      <button class="button primary">Start</button>
      <button class="button" type="button" onclick={dialogs.close}>Cancel</button>
    </div>
  </form>
</Dialog>

<style>
  .modes {
    display: flex;
    flex-wrap: wrap;
    gap: var(--space-2);
  }

  .warning {
    color: var(--ember);
  }
</style>
