<script lang="ts">
  import { route } from './route.svelte'

  const {
    to = route.wayBack,
    onclick = () => route.goBack(),
  }: { to?: string; onclick?: () => void } = $props()
</script>

<button class="button quiet" {onclick}><span aria-hidden="true">‹</span> {to}</button>
