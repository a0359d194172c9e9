import { EditorView, ViewPlugin } from '@codemirror/view'
import { device } from '../../ui/input/device.svelte'

/** The editor takes the focus after every button, but only a tap on the code asks for the keyboard. */
const keyboardOnTap = ViewPlugin.define(
  ({ contentDOM }) => {
    const withhold = () => (contentDOM.inputMode = device.isTouch ? 'none' : 'text')
    withhold()
    return { withhold }
  },
  {
    eventObservers: {
      blur() {
        this.withhold()
      },
      pointerdown(_, { contentDOM }) {
        // A tablet looks at the mode only as the focus arrives.
        if (contentDOM.inputMode === 'none') contentDOM.blur()
        contentDOM.inputMode = 'text'
      },
    },
  },
)

/** The editor shrinks when the keyboard comes up, which must not leave the cursor out of sight. */
const cursorInSight = ViewPlugin.define((view) => {
  const observer = new ResizeObserver(() => {
    if (device.isTouch && view.hasFocus && view.contentDOM.inputMode !== 'none')
      view.dispatch({ effects: EditorView.scrollIntoView(view.state.selection.main.head) })
  })
  observer.observe(view.dom)
  return { destroy: () => observer.disconnect() }
})

export const touch = [keyboardOnTap, cursorInSight]
