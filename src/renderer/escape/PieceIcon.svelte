<script lang="ts">
  import { LOOKS, type Look } from './looks'

  const { look, size = '1.3em' }: { look: Look; size?: string } = $props()
  const { Icon, colour } = $derived(LOOKS[look])
</script>

<span style:color={colour} style:font-size={size} aria-hidden="true"><Icon /></span>

<style>
  span {
    display: inline-flex;
  }
</style>
