<!-- @component Proves each level of a pack in turn, and then saves the pack's file. -->
<script lang="ts">
  import type { Proof } from '../../../games/kit/editing'
  import type { DraftPack } from '../../../shared/drafts'
  import { client } from '../../bridge/client.svelte'
  import { fileOf, saveFile } from '../../bridge/files'
  import Dialog from '../../ui/Dialog.svelte'
  import type { LevelKit } from '../../ui/editing/level-kit'
  import Findings from './Findings.svelte'
  import { finished, hasFault, knownProof, proofKey, prove } from './proofs'

  interface Props {
    pack: DraftPack
    kits: readonly LevelKit[]
    onopen: (level: string) => void
    onclose: () => void
  }
  const { pack, kits, onopen, onclose }: Props = $props()

  /** Of the first levels, in order. */
  let proofs = $state.raw<readonly Proof[]>([])
  let withSolutions = $state(false)
  let addsHere = $state(true)
  let complaint = $state('')

  const isChecked = $derived(proofs.length === pack.levels.length)
  const isBlocked = $derived(proofs.some(hasFault))
  const doubtful = $derived(
    pack.levels.flatMap((level, index) => {
      const findings = proofs[index]?.findings.filter(({ tone }) => tone !== 'good') ?? []
      return findings.length > 0 ? { level, number: index + 1, findings } : []
    }),
  )

  $effect(() => {
    const level = pack.levels[proofs.length]
    const kit = kits.find(({ game }) => game === level?.game)
    if (!level || !kit) return undefined
    const key = proofKey(level, kit)
    const add = (proof: Proof) => (proofs = [...proofs, proof])
    const known = knownProof(key)
    if (!known) return prove(level, key, add)
    const timer = setTimeout(() => add(known))
    return () => clearTimeout(timer)
  })

  async function save() {
    const levels = pack.levels.map((level, index) => finished(level, proofs[index]))
    const reply = await client.call('exportPack', { pack: { ...pack, levels }, withSolutions })
    if (!reply.ok) {
      complaint = reply.error.message
      return
    }
    const { name, base64 } = reply.value
    saveFile(name, fileOf(reply.value))
    if (addsHere) await client.call('addPack', { name, base64 })
    onclose()
  }
</script>

<Dialog title="Save the pack for pupils" wide {onclose}>
  <p class="soft">
    You get one file to hand out. Pupils drop it on Turnstone. If you change the pack later, hand
    out the new file: they keep their code and stars.
  </p>
  <p role="status">
    <strong>
      {#if !isChecked}
        Checking level {proofs.length + 1} of {pack.levels.length}…
      {:else if isBlocked}
        Mend the levels that are marked ✕ first.
      {:else}
        {doubtful.length > 0 ? 'It can be saved, with these warnings.' : 'Every level can be won.'}
      {/if}
    </strong>
  </p>
  {#each doubtful as { level, number, findings } (level.id)}
    <div class="level small">
      <button class="button small" onclick={() => onopen(level.id)}>
        <span class="cut">Edit {number}. {level.title}</span>
      </button>
      <Findings {findings} />
    </div>
  {/each}
  <div class="options">
    <label><input type="checkbox" bind:checked={addsHere} /> Add it to this computer too</label>
    <label>
      <input type="checkbox" bind:checked={withSolutions} /> Include my solutions, for another teacher
    </label>
  </div>
  {#if complaint}<p class="complaint" role="alert">{complaint}</p>{/if}
  <div class="actions">
    <button class="button primary" disabled={!isChecked || isBlocked} onclick={save}>
      Save the file
    </button>
    <button class="button" onclick={onclose}>Cancel</button>
  </div>
</Dialog>

<style>
  .level,
  .options {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    justify-items: start;
    gap: var(--space-2);
  }

  .level button {
    max-width: 100%;
  }
</style>
