<!-- @component One comment, after the line that it is about. -->
<script lang="ts">
  import { findLine, type Comment } from '../../../shared/class/comments'

  /** `code` is the program as it is now, in which the line may have moved. */
  const { comment, code = '' }: { comment: Comment; code?: string } = $props()
  const { line, text } = $derived(comment)
  const number = $derived(line && line.language !== 'blocks' && findLine(line, code))
</script>

<p class="selectable">
  {#if line}
    <strong>{number ? `Line ${number}` : 'On'}</strong>
    <code class="soft">{line.code.trim()}</code>
  {/if}
  <span>{text}</span>
</p>

<style>
  p {
    min-width: 0;
  }

  code {
    margin-right: 0.4em;
  }

  span {
    white-space: pre-wrap;
  }
</style>
