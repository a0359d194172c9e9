<!-- @component Sends whatever is typed in the workbench to the editor, wherever the focus is. -->
<script lang="ts">
  import { client } from '../bridge/client.svelte'
  import { keysOf } from '../ui/input/bindings'
  import { APP, type Control } from '../ui/input/controls'
  import { topDialog } from '../ui/input/focus'
  import { typesNothing } from '../ui/input/keys'
  import { onControl, type Press } from '../ui/input/live-controls'
  import type { CodeEditor } from './editor/code-editor'
  import { isMeantForEditor, isCharacter } from './editor/stray-keys'

  const { editor }: { editor: CodeEditor | undefined } = $props()

  /** The app's shortcuts that are also characters, such as M for mute. The newest handler gets a key. */
  const CHARACTER_SHORTCUTS: Control = {
    id: 'type-in-editor',
    name: 'Type in the editor',
    get keys() {
      return Object.values(APP)
        .filter((control) => control !== APP.back)
        .flatMap((control) => keysOf(control, client.preferences))
        .filter((key) => !typesNothing(key))
    },
  }

  function typeShortcut(press: Press) {
    if (press instanceof KeyboardEvent && isCharacter(press) && !topDialog())
      editor?.type(press.key)
  }
  onControl(CHARACTER_SHORTCUTS, typeShortcut, { dialog: 'any', repeats: true })

  let usingPointer = false

  function onkeydown(event: KeyboardEvent) {
    usingPointer = false
    if (!event.defaultPrevented && !topDialog() && isMeantForEditor(event)) editor?.takeKey(event)
  }

  /** Else the next Space or Enter would work the control again. A key's or gamepad's click has no count. */
  function leaveClickedButton({ detail, target }: MouseEvent) {
    // A menu's button keeps the focus, so that Esc closes the menu.
    const button = target instanceof Element && target.closest('button:not([popovertarget])')
    if (detail > 0 && button) focusEditor()
  }

  function leaveChangedControl({ target }: Event) {
    const isPicker = target instanceof Element && target.matches('select, [type=range]')
    if (usingPointer && isPicker) focusEditor()
    usingPointer = false
  }

  function focusEditor() {
    if (!topDialog()) editor?.focus()
  }
</script>

<svelte:window
  {onkeydown}
  onpointerdown={() => (usingPointer = true)}
  onclickcapture={leaveClickedButton}
  onchange={leaveChangedControl}
/>
