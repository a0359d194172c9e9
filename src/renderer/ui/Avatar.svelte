<script lang="ts">
  import type { Player } from '../../shared/player-calls'

  const { player }: { player: Player } = $props()

  const [first] = $derived(new Intl.Segmenter().segment(player.name))
  /** The colour comes from the name, so that a player has the same one on every computer. */
  const hue = $derived(
    Array.from(player.name).reduce((sum, letter) => (sum * 31 + letter.charCodeAt(0)) % 360, 0),
  )
</script>

<span aria-hidden="true" style:--hue={hue}>{first?.segment.toLocaleUpperCase()}</span>

<style>
  span {
    display: grid;
    flex: none;
    place-content: center;
    width: 1.7em;
    height: 1.7em;
    border-radius: 50%;
    background: oklch(0.84 0.11 var(--hue));
    color: var(--ink);
    font-weight: 700;
  }
</style>
