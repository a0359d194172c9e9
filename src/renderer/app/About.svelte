<script lang="ts">
  import { client } from '../bridge/client.svelte'
  import Dialog from '../ui/Dialog.svelte'
  import { dialogs } from '../ui/dialogs.svelte'

  let showsLicences = $state(false)

  /** The build writes this file, so the development server has none. */
  async function readLicences(): Promise<string> {
    const response = await fetch('licences.txt')
    if (!response.ok || import.meta.env.DEV) throw new Error('No list of licences')
    return response.text()
  }
</script>

<Dialog title="Turnstone {client.version}" wide onclose={dialogs.close}>
  <p>Turn-based grid games that need no account and no network. Free under the MIT licence.</p>
  {#if showsLicences}
    {#await readLicences() then text}
      <textarea class="printout" readonly aria-label="Licences" value={text}></textarea>
    {:catch}
      <p role="alert">The list of licences, licences.txt, could not be read.</p>
    {/await}
  {:else}
    <dl class="selectable">
      <dt class="label">Icons</dt>
      <dd>
        By Lorc, Delapouite and the other artists of game-icons.net, recoloured. CC BY 3.0
        (creativecommons.org/licenses/by/3.0).
      </dd>
      <dt class="label">Fonts</dt>
      <dd>
        Cinzel by Natanael Gama, Fredoka by the Fredoka Project Authors, Atkinson Hyperlegible Next
        by the Braille Institute, and JetBrains Mono by JetBrains. SIL Open Font License 1.1.
      </dd>
      <dt class="label">Built with</dt>
      <dd>Electron, Svelte, CodeMirror, QuickJS, Zod and other open-source libraries.</dd>
      <dt class="label">Your data</dt>
      <dd>{client.dataFolder}</dd>
    </dl>
  {/if}
  <div class="actions">
    <button class="button primary" onclick={dialogs.close}>Close</button>
    <button class="button" onclick={() => (showsLicences = !showsLicences)}>
      {showsLicences ? 'Credits' : 'Licences'}
    </button>
  </div>
</Dialog>

<style>
  dl {
    display: grid;
    grid-template-columns: max-content 1fr;
    align-items: baseline;
    gap: var(--space-2) var(--space-4);
  }

  /* Licences are written in lines of 80 characters. */
  textarea {
    font-size: 0.6875rem;
  }
</style>
