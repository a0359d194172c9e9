<!-- @component The level editor. It knows each game only by its kit. -->
<script lang="ts">
  import { onMount, type Snippet } from 'svelte'
  import { withProgram, type DraftLevel, type ProgramKey } from '../../../shared/drafts'
  import { client } from '../../bridge/client.svelte'
  import { sendFile } from '../../bridge/files'
  import Dialog from '../../ui/Dialog.svelte'
  import type { LevelKit } from '../../ui/editing/level-kit'
  import type { GameUi } from '../../ui/game-ui'
  import { route } from '../../ui/route.svelte'
  import SettingsButton from '../../ui/SettingsButton.svelte'
  import { drafts } from './drafts.svelte'
  import Help from './Help.svelte'
  import LevelScreen from './LevelScreen.svelte'
  import PackScreen from './PackScreen.svelte'
  import type { Trial } from './trial'

  interface Props {
    kits: readonly LevelKit[]
    games: readonly GameUi[]
    workbench: Snippet<[Trial]>
  }
  const { kits, games, workbench }: Props = $props()

  const draft = $derived(drafts.current)
  const kit = $derived(kits.find(({ game }) => game === draft?.level?.game))
  let page = $state(0)
  let left = $state<string>()
  let trial = $state.raw<Trial>()
  let isHelping = $state(false)

  onMount(() => void drafts.load())

  function show(level?: string) {
    if (!draft) return
    left = draft.levelId
    page = 0
    draft.levelId = level
  }

  const complain = (message: string) => client.warn({ id: 'editor', message })

  /** A level that people play is opened as its file would be, so it earns no stars. */
  async function play(game: GameUi, level: DraftLevel) {
    const file = new File([JSON.stringify(level)], level.title)
    const { profile } = client
    const opened = await sendFile(file, 'level', (one) =>
      client.call('openLevelFile', { profile, ...one }),
    )
    if (!opened.ok) complain(opened.error)
    else if (route.page === 'editor') route.show(game)
  }

  async function tryOut(level: DraftLevel, writing?: ProgramKey) {
    client.dismiss('editor')
    const game = games.find(({ id }) => id === level.game)
    const reply = await client.call('tryLevel', { profile: client.profile, level })
    if (!reply.ok) return complain('This level cannot be tried yet. Its check says why.')
    if (game) return play(game, level)
    trial = {
      id: reply.value,
      level,
      writing,
      keep: (key, program) =>
        draft?.level && draft.changeLevel(withProgram(draft.level, key, program), key),
      end: () => (trial = undefined),
    }
  }
</script>

{#snippet end()}
  <button class="button quiet" onclick={() => (isHelping = true)}>Help</button>
  <SettingsButton />
{/snippet}

{#if trial}
  {@render workbench(trial)}
{:else if draft?.level && kit}
  {#key draft.levelId}
    <LevelScreen
      {draft}
      level={draft.level}
      {kit}
      bind:page
      {end}
      ontry={tryOut}
      onback={() => show()}
    />
  {/key}
{:else if draft}
  <PackScreen {draft} {kits} {left} {end} onopen={show} />
{/if}

{#if isHelping}
  <Dialog title="Making levels" wide onclose={() => (isHelping = false)}>
    <Help />
    <div class="actions">
      <button class="button" onclick={() => (isHelping = false)}>Close</button>
    </div>
  </Dialog>
{/if}
