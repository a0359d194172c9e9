<script lang="ts">
  import { route } from './route.svelte'

  const { to = 'Games', onclick = () => route.show() }: { to?: string; onclick?: () => void } =
    $props()
</script>

<button class="button quiet" {onclick}><span aria-hidden="true">‹</span> {to}</button>
