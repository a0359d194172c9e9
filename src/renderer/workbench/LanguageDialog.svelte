<script lang="ts">
  import type { LanguageId } from '../../shared/languages'
  import Dialog from '../ui/Dialog.svelte'
  import LanguageCards from './LanguageCards.svelte'

  interface Props {
    chosen: LanguageId
    onchoose: (language: LanguageId) => void
    onclose: () => void
  }
  const { chosen, onchoose, onclose }: Props = $props()
</script>

<Dialog title="Choose a language" wide {onclose}>
  <p>
    The levels and the stars are the same in each. Your code is kept for each one, so switching
    loses nothing.
  </p>
  <LanguageCards {chosen} {onchoose} />
  <div class="actions"><button class="button" onclick={onclose}>Close</button></div>
</Dialog>
