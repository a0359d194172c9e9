<script lang="ts">
  import type { Finding } from '../../../games/kit/editing'

  const { findings }: { findings: readonly Finding[] } = $props()
  const SIGNS = { good: ['✓', 'Good:'], warning: ['!', 'Warning:'], fault: ['✕', 'Fault:'] }
</script>

<ul>
  {#each findings as { tone, text }, index (index)}
    <li class={tone}>
      <span class="sign" aria-hidden="true">{SIGNS[tone][0]}</span>
      <p><span class="unseen">{SIGNS[tone][1]}</span> {text}</p>
    </li>
  {/each}
</ul>

<style>
  ul {
    display: grid;
    gap: var(--space-2);
  }

  li {
    position: relative;
    display: grid;
    grid-template-columns: auto minmax(0, 1fr);
    gap: var(--space-2);
    overflow-wrap: anywhere;
  }

  .sign {
    width: 1lh;
    height: 1lh;
    border-radius: 50%;
    background: var(--green);
    color: var(--panel);
    font-weight: 700;
    text-align: center;
  }

  .warning .sign {
    background: var(--gold);
  }

  .fault .sign {
    background: var(--red);
  }
</style>
