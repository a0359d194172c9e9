<script lang="ts">
  import type { HeroAction } from '../../../games/labyrinth/state'
  import type { QuestView } from '../../../games/labyrinth/view'
  import {
    describeHandling,
    describeItem,
    ITEM_NAMES,
    joinLines,
    rowOf,
  } from '../../../games/labyrinth/words'
  import Dialog from '../../ui/Dialog.svelte'
  import CloseKey from '../../ui/input/CloseKey.svelte'
  import Key from '../../ui/input/Key.svelte'
  import { onControl } from '../../ui/input/live-controls'
  import { CHOICES, CONTROLS } from './controls'
  import Glyph from '../../ui/Glyph.svelte'
  import { ITEM_LOOKS } from './looks'
  import { stacksOf } from './pack'
  import Stats from './Stats.svelte'

  const {
    view,
    onact,
    onclose,
  }: { view: QuestView; onact: (action: HeroAction) => void; onclose: () => void } = $props()
  const { hero } = $derived(view)
  const stacks = $derived(stacksOf(view))
  const VERBS = { use: 'Drink', equip: 'Equip', unequip: 'Unequip' }

  function choose(action: HeroAction | undefined) {
    if (!action) return
    onact(action)
    // In a fight that was the turn, and the enemy's answer should be seen.
    if (view.enemy) onclose()
  }

  let list = $state<HTMLElement>()
  const dialog = () => list
  for (const [index, control] of CHOICES.entries()) {
    const action = () => stacks[index]?.option?.action
    onControl(control, () => choose(action()), {
      when: () => action() !== undefined,
      once: true,
      dialog,
      pad: 'never',
    })
  }
  onControl(CONTROLS.inventory, () => onclose(), { dialog, meaning: () => 'inventory' })
</script>

<Dialog title="Inventory" wide {onclose}>
  <div class="hero">
    <span class="label">Level {hero.level} · {hero.experience} / {hero.experienceNeeded} XP</span>
    <Stats health={hero.health} attack={hero.attack} defence={hero.defence} />
  </div>
  <p class="soft">
    {#if stacks.length === 0}Your pack is empty. Enemies and treasuries will fill it.
    {:else if view.enemy}In a fight, using or changing an item takes your turn.
    {:else}You can wear one weapon and one armour.{/if}
  </p>
  <ul bind:this={list}>
    {#each stacks as { item, count, worn, option }, index (item)}
      <li>
        <Glyph look={ITEM_LOOKS[item]} size="var(--size-title)" />
        <div>
          <p>
            <strong>{ITEM_NAMES[item]}</strong>
            {#if count > 1}× {count}{/if}
            {#if worn}<span class="label">Equipped</span>{/if}
          </p>
          <p class="soft small">{describeItem(rowOf(view.items, item))}</p>
          {#if option}
            {const lines = $derived(describeHandling(option, view))}
            <p class={['change small', { fatal: lines.some(({ fatal }) => fatal) }]}>
              {joinLines(lines)}
            </p>
          {/if}
        </div>
        {#if option}
          <button class="button" onclick={() => choose(option.action)}>
            {VERBS[option.action.type]} <span class="unseen">{ITEM_NAMES[item]}</span>
            {#if CHOICES[index]}<Key control={CHOICES[index]} keyboardOnly />{/if}
          </button>
        {:else if rowOf(view.items, item).use === 'drunk'}
          <span class="soft small">You are at full health</span>
        {/if}
      </li>
    {/each}
  </ul>
  <div class="actions">
    <!-- svelte-ignore a11y_autofocus (else the first item has the focus, and Enter would drink it) -->
    <button class="button" autofocus onclick={onclose}>
      Close <CloseKey />
    </button>
  </div>
</Dialog>

<style>
  .hero {
    display: flex;
    align-items: center;
    justify-content: space-between;
  }

  .hero > :global(:last-child) {
    width: 14rem;
  }

  li {
    position: relative;
    display: flex;
    align-items: center;
    gap: var(--space-3);
    padding: var(--space-2) var(--space-1);
    border-top: 1px solid var(--line);
  }

  li div {
    flex: 1;
  }

  .change {
    font-weight: 600;
  }

  .fatal {
    color: var(--red);
  }
</style>
