<script lang="ts">
  import type { Event } from '../../../games/labyrinth/events'
  import type { Statuses } from '../../../games/labyrinth/statuses'
  import type { QuestView } from '../../../games/labyrinth/view'
  import {
    badgesOf,
    describeCost,
    describeEvents,
    describeHabit,
    describeMove,
    describePerk,
    explainSkill,
    INTENT_ADVICE,
    nameEnemy,
    nameOf,
    nameSkill,
  } from '../../../games/labyrinth/words'
  import type { Turn } from '../../../shared/contract'
  import Dialog from '../../ui/Dialog.svelte'
  import Glyph from '../../ui/Glyph.svelte'
  import CloseKey from '../../ui/input/CloseKey.svelte'
  import { onControl } from '../../ui/input/live-controls'
  import type { Look } from '../../ui/look'
  import { CONTROLS } from './controls'
  import { INTENT_LOOKS, lookOfSkill, STATUS_LOOKS, THEME_LOOKS } from './fight-looks'

  // All that the scene says only with an icon or under the pointer, in words.
  interface Props {
    view: QuestView
    turns: readonly Turn<Event>[]
    onclose: () => void
  }
  const { view, turns, onclose }: Props = $props()
  const { enemies, resource } = $derived(view)

  const TURNS_TOLD = 4
  const lately = $derived(
    turns
      .map(({ number, events }) => ({ number, told: describeEvents(events).join(' ') }))
      .filter(({ told }) => told)
      .slice(-TURNS_TOLD)
      .reverse(),
  )

  let top = $state<HTMLElement>()
  onControl(CONTROLS.details, () => onclose(), { dialog: () => top, meaning: () => 'details' })
</script>

{#snippet entry(look: Look, name: string, words: string)}
  <li><Glyph {look} /><span><strong>{name}.</strong> <span class="soft">{words}</span></span></li>
{/snippet}

{#snippet statusesOf(statuses: Statuses)}
  {#each badgesOf(statuses) as { status, name, meaning } (status)}
    {@render entry(STATUS_LOOKS[status], name, meaning)}
  {/each}
{/snippet}

<Dialog title="Details" wide {onclose}>
  <!-- svelte-ignore a11y_autofocus, a11y_no_noninteractive_tabindex (reading and scrolling begin at the top) -->
  <div
    class="small"
    role="group"
    aria-label="All the details"
    tabindex="0"
    autofocus
    bind:this={top}
  >
    {#each enemies as enemy (enemy.slot)}
      <h3 class="label">{nameEnemy(enemy, enemies)} · defence {enemy.defence}</h3>
      <p>{describeHabit(enemy.kind, view.adventure)}</p>
      <ul>
        {#each [enemy.move, ...enemy.later.slice(0, -1)] as move, turn (turn)}
          {@render entry(
            INTENT_LOOKS[move.kind],
            `${turn === 0 ? 'Next' : 'Then'}: ${describeMove(move)}`,
            turn === 0 ? INTENT_ADVICE[move.kind] : '',
          )}
        {/each}
        {@render statusesOf(enemy.statuses)}
      </ul>
    {/each}
    <h3 class="label"><bdi>{view.hero.name}</bdi></h3>
    <ul>
      {@render statusesOf(view.stance.statuses)}
      {#each view.perks as perk (perk.id)}
        {@render entry(THEME_LOOKS[perk.theme], nameOf(perk.id), describePerk(perk, resource))}
      {/each}
      {#each view.skills as skill (skill.id)}
        {const name = $derived(
          [nameSkill(skill.id), describeCost(skill, resource)].filter(Boolean),
        )}
        {@render entry(lookOfSkill(skill.id), name.join(', '), explainSkill(skill, resource))}
      {/each}
    </ul>
    <h3 class="label">The last turns</h3>
    {#each lately as { number, told } (number)}
      <p><strong>{number}.</strong> <span class="soft">{told}</span></p>
    {/each}
  </div>
  <div class="actions"><button class="button" onclick={onclose}>Close <CloseKey /></button></div>
</Dialog>

<style>
  .small,
  ul {
    display: grid;
    gap: var(--space-1);
  }

  .small {
    max-height: calc(100vh - 8 * var(--fixed-rem) - 3.5rem);
    overflow-y: auto;
    outline-offset: var(--space-2);
  }

  h3:not(:first-child) {
    margin-top: var(--space-3);
  }

  li {
    display: flex;
    align-items: start;
    gap: var(--space-2);
  }
</style>
