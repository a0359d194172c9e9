<script lang="ts">
  import type { Snippet } from 'svelte'

  interface Props {
    label: string
    error: string | undefined
    icon?: Snippet
    /** Given the attributes that tie an input to the error. */
    children: Snippet<[{ 'aria-invalid': boolean; 'aria-describedby': string | undefined }]>
  }
  const { label, error, icon, children }: Props = $props()
  const id = $props.id()
</script>

<div class="field" role="group" aria-label={label}>
  <span class="name">{@render icon?.()}{label}</span>
  {@render children({ 'aria-invalid': Boolean(error), 'aria-describedby': error && id })}
  {#if error}<p {id} role="alert">{error}</p>{/if}
</div>

<style>
  .field {
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    gap: 0 var(--space-2);
  }

  .name {
    display: flex;
    flex: 1;
    align-items: center;
    gap: var(--space-2);
    white-space: nowrap;
  }

  p {
    width: 100%;
    margin-top: var(--space-1);
    color: var(--red);
    font-size: var(--size-small);
    line-height: 1.25;
  }
</style>
