<script lang="ts">
  import { LIMITS, ROOM_LOOKS } from '../../../../games/escape/words'
  import Count from '../../../ui/editing/Count.svelte'
  import Form from '../../../ui/editing/Form.svelte'
  import Prose from '../../../ui/editing/Prose.svelte'
  import type { Props, Room } from './paint'

  const { level, sketch, proof, onchange }: Props = $props()
  const set = (changes: Partial<Room>, gesture?: string) =>
    onchange({ ...level, ...changes }, gesture)

  /** A torch that is just lit leaves room for a few slips. */
  const firstTorch = $derived(Math.min(LIMITS.torch.max, 2 * (proof?.par ?? 15)))
</script>

<Form>
  <Prose
    label="Idea"
    note="One line, shown above the room."
    value={level.idea}
    oninput={(idea) => set({ idea }, 'idea')}
  />
  <Prose
    label="Nudge"
    note="A push towards the trick, for a player who is stuck."
    value={level.nudge}
    oninput={(nudge) => set({ nudge }, 'nudge')}
  />
  <section aria-label="Numbers">
    <Count
      label="Health"
      value={sketch.maxHealth}
      {...LIMITS.health}
      onset={(health) => set({ health })}
    />
    <Count
      label="Spikes take"
      value={sketch.spikeDamage}
      {...LIMITS.damage}
      onset={(spikeDamage) => set({ spikeDamage })}
    />
    <Count
      label="A potion gives"
      value={sketch.potionHealing}
      {...LIMITS.health}
      onset={(potionHealing) => set({ potionHealing })}
    />
    <label>
      <input
        type="checkbox"
        checked={level.torch !== undefined}
        onchange={({ currentTarget }) =>
          set({ torch: currentTarget.checked ? firstTorch : undefined })}
      />
      A torch limits the turns
    </label>
    {#if level.torch !== undefined}
      <Count
        label="Turns"
        value={level.torch}
        {...LIMITS.torch}
        onset={(torch) => set({ torch })}
      />
    {/if}
    <label>
      <span class="soft">Look</span>
      <select bind:value={() => sketch.look, (look) => set({ look })}>
        {#each ROOM_LOOKS as look (look)}<option>{look}</option>{/each}
      </select>
    </label>
  </section>
</Form>
