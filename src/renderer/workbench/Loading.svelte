<!-- @component Says that a language's engine is on its way. The learner can write meanwhile. -->
<script lang="ts">
  import { LANGUAGES, type LanguageId } from '../../shared/languages'

  const { language }: { language: LanguageId } = $props()
</script>

<label class="soft">Loading {LANGUAGES[language].name}… <progress></progress></label>

<style>
  label {
    display: flex;
    align-items: center;
    gap: var(--space-2);
    font-size: min(0.8125rem, var(--control-size));
  }

  progress {
    flex: 1;
    min-width: 0;
    accent-color: var(--code-command);
  }
</style>
