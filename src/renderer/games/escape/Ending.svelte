<script lang="ts">
  import type { Progress } from '../../../games/escape/stars'
  import { describeProgress } from '../../../games/escape/words'
  import { Summaries } from '../../bridge/summaries.svelte'
  import Dialog from '../../ui/Dialog.svelte'

  interface Props {
    game: string
    text: string
    onclose: () => void
  }
  const { game, text, onclose }: Props = $props()
  const summaries = new Summaries()
  const progress = $derived(summaries.of(game)?.progress as Progress | undefined)
  const id = $props.id()
</script>

<Dialog title="You are free" {onclose}>
  <svg viewBox="0 0 480 170" preserveAspectRatio="xMidYMid slice" aria-hidden="true">
    <linearGradient {id} x2="0" y2="1">
      <stop stop-color="#39427e" />
      <stop offset="0.5" stop-color="#e9907c" />
      <stop offset="0.8" stop-color="#ffdf9e" />
    </linearGradient>
    <rect width="480" height="170" fill="url(#{id})" />
    <g class="sun" fill="#fff4cf">
      <circle cx="330" cy="88" r="52" opacity="0.2" />
      <circle cx="330" cy="88" r="26" />
    </g>
    <path d="M0 118 70 84l52 26 64-34 78 40 56-10 70-26 90 36v54H0z" fill="#8d6f9c" />
    <path d="M0 140q90-32 190-8t290-10v48H0z" fill="#55558a" />
    <path
      d="M262 56q6-6 10 0 4-6 10 0m14-14q4-5 8 0 4-5 8 0"
      fill="none"
      stroke="#2a2545"
      stroke-width="1.5"
    />
    <g fill="#17131f">
      <path d="M0 0h22v14h16V0h22v14h16V0h20v132l110 4 34 14 20 20H0z" />
      <!-- The player, in a cloak, with the torch lowered at last. -->
      <path
        d="M174 84q-11 3-10 16l-14 30 12-2v8h7v-8h6v8h7v-9l4-1-4-18 13 8 2-3-15-13q4-12-8-16z"
      />
      <path d="m194 110 14 16-2 2-14-16z" />
    </g>
    <path d="M34 132V92a18 18 0 0 1 36 0v40z" fill="#7fe0c3" opacity="0.55" />
  </svg>
  <p>{text}</p>
  {#if progress}<p class="soft">You have {describeProgress(progress)}.</p>{/if}
  <div class="actions">
    <button class="button primary" onclick={onclose}>All rooms</button>
  </div>
</Dialog>

<style>
  svg {
    width: 100%;
    max-height: 30vh;
    border-radius: var(--radius-small);
  }

  .sun {
    animation: rise 3s ease-out;
  }

  @keyframes rise {
    from {
      translate: 0 50px;
    }
  }
</style>
