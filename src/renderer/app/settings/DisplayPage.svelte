<script lang="ts">
  import { client } from '../../bridge/client.svelte'
  import { savePreferences } from '../../bridge/preferences'
  import Choices from './Choices.svelte'

  const TEXT_SIZES = [100, 125, 150, 175, 200]
</script>

<main>
  <Choices
    legend="Theme"
    choices={[
      ['system', 'Follow the system'],
      ['light', 'Light'],
      ['dark', 'Dark'],
      ['contrast', 'High contrast'],
    ]}
    chosen={client.preferences.theme}
    onchoose={(theme) => savePreferences({ theme })}
  />
  <Choices
    legend="Text size"
    choices={TEXT_SIZES.map((size) => [size, `${size}%`] as const)}
    chosen={client.preferences.textSize}
    onchoose={(textSize) => savePreferences({ textSize })}
  />
  <Choices
    legend="Motion"
    choices={[
      ['system', 'Follow the system'],
      ['reduced', 'Reduced'],
    ]}
    chosen={client.preferences.motion}
    onchoose={(motion) => savePreferences({ motion })}
  />
  <p class="soft">These apply at once. With larger text, a game’s board shrinks to make room.</p>
</main>

<style>
  main {
    display: grid;
    flex: 1;
    align-content: start;
    gap: var(--space-3);
    padding: var(--space-4);
  }
</style>
