import * as Blockly from 'blockly/core'
import * as english from 'blockly/msg/en'
import { COLOURS } from '../../ui/blocks/kinds'

const RENDERER = 'turnstone'
const FONT = "'Atkinson Hyperlegible Next Variable', system-ui, sans-serif"

/** The page's policy forbids a style element, but allows a sheet that a script has made. */
function adopt(css: string): void {
  const sheet = new CSSStyleSheet()
  // Blockly's pictures are cursors and a tick, and blocks.css has its own for those.
  sheet.replaceSync(`@layer blockly { ${css.replace(/^.*url\("?unused\/.*$/gm, '')} }`)
  document.adoptedStyleSheets = [...document.adoptedStyleSheets, sheet]
}

/** Blockly gives its styles out only as an element, which does no harm outside the document. */
function commonStyles(): string {
  const root = document.createElement('div').attachShadow({ mode: 'open' })
  Blockly.Css.inject(root.appendChild(document.createElement('div')), true, 'unused')
  return root.querySelector('style')?.textContent ?? ''
}

class Constants extends Blockly.zelos.ConstantProvider {
  static #hasStyles = false
  /** The picture of an arrow is a data: address, which the policy forbids. */
  override FIELD_DROPDOWN_SVG_ARROW = false

  protected override injectCSS_(_: unknown, selector: string): void {
    if (!Constants.#hasStyles) adopt([commonStyles(), ...this.getCSS_(selector)].join('\n'))
    Constants.#hasStyles = true
  }
}

class Renderer extends Blockly.zelos.Renderer {
  protected override makeConstants_(): Constants {
    return new Constants()
  }
}

Blockly.setLocale(english as unknown as Record<string, string>)
Blockly.blockRendering.register(RENDERER, Renderer)
// The first changes nothing that is saved, and Reset does the second with a way back.
for (const item of ['blockInline', 'workspaceDelete']) {
  Blockly.ContextMenuRegistry.registry.unregister(item)
}
// A child's aim is rough, so a block snaps on from further away than usual.
Blockly.config.snapRadius = Blockly.config.connectingSnapRadius = 56

/** Text is measured once, so the font must be there before any block is drawn. */
export const fontLoaded = document.fonts.load(`600 1rem ${FONT}`)

/** Nothing here asks for a picture or a sound. */
export const OPTIONS: Blockly.BlocklyOptions = {
  renderer: RENDERER,
  theme: Blockly.Theme.defineTheme('turnstone', {
    name: 'turnstone',
    blockStyles: Object.fromEntries(
      Object.entries(COLOURS).map(([family, colourPrimary]) => {
        const darker = Blockly.utils.colour.blend('#000', colourPrimary, 0.3) ?? colourPrimary
        return [family, { colourPrimary, colourSecondary: darker, colourTertiary: darker }]
      }),
    ),
    fontStyle: { family: FONT, weight: '600', size: 14 },
    startHats: true,
  }),
  css: false,
  media: 'unused/',
  sounds: false,
  trashcan: false,
  comments: false,
  collapse: false,
  disable: false,
  move: { scrollbars: true, drag: true, wheel: true },
  zoom: { controls: false, wheel: true, pinch: true, minScale: 0.4, maxScale: 2, scaleSpeed: 1.15 },
}
