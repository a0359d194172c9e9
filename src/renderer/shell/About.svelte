<script lang="ts">
  import { client } from '../bridge/client.svelte'
  import Dialog from '../common/Dialog.svelte'
  import { dialogs } from './dialogs.svelte'
</script>

<Dialog title="Turnstone {client.version}" wide onclose={dialogs.close}>
  <p>Turn-based grid games that need no account and no network. Free under the MIT licence.</p>
  <dl class="selectable">
    <dt class="label">Icons</dt>
    <dd>
      By Lorc, Delapouite and the other artists of game-icons.net, recoloured. CC BY 3.0
      (creativecommons.org/licenses/by/3.0).
    </dd>
    <dt class="label">Fonts</dt>
    <dd>
      Cinzel by Natanael Gama, Fredoka by the Fredoka Project Authors, Atkinson Hyperlegible Next by
      the Braille Institute, and JetBrains Mono by JetBrains. SIL Open Font License 1.1.
    </dd>
    <dt class="label">Built with</dt>
    <dd>
      Electron, Svelte, CodeMirror, QuickJS, Zod and other open-source libraries, listed in
      CREDITS.md.
    </dd>
    <dt class="label">Your data</dt>
    <dd>{client.dataFolder}</dd>
  </dl>
  <div class="actions"><button class="button primary" onclick={dialogs.close}>Close</button></div>
</Dialog>

<style>
  dl {
    display: grid;
    grid-template-columns: max-content 1fr;
    align-items: baseline;
    gap: var(--space-2) var(--space-4);
  }
</style>
