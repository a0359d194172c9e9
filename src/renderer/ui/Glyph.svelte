<script lang="ts">
  import type { Look } from './look'

  const { look, size = '1.3em' }: { look: Look; size?: string } = $props()
</script>

<span style:color={look.colour} style:font-size={size} aria-hidden="true"><look.Icon /></span>

<style>
  span {
    display: inline-flex;
  }
</style>
