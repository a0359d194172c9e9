/** Runs in the page: says what does not fit on the screen, or in the dialog that is on top. */
export async function findMisfits() {
  /** A player needs these at every moment, so they may be neither hidden nor scrolled to. */
  const VITAL = `
    [data-testid=turn], [data-testid=player], [data-testid=par], [data-testid=intent],
    [data-testid=board]:not([aria-label=Preview] *, [aria-hidden=true] *, dialog *),
    [role=meter]:is([aria-label$=ealth], [aria-label=Torch]), section[aria-label=Advice],
    :is([aria-label=Choices], [aria-label=Tools], [data-room], [data-once]:not([aria-label=Map] *)) button,
    article button, dialog > .actions:last-child button, dialog > form:last-child > .actions button`
  const PARTS = 'button, input, select, summary, canvas, h1, h2, h3, p, li, dd, kbd, .panel'
  /** A log fades out at its foot, and a picture may be cropped. */
  const MAY_BE_CUT = '.unseen, .unseen *, [aria-label=Log] *, [aria-hidden=true] *'
  const MAY_SCROLL_SIDEWAYS = '.data-table, .cm-scroller, :has(> [role=grid])'
  /** These are placed freely in a scene, so nothing but their sizes keeps them apart. A clear button hides nothing. */
  const APART =
    '[data-room] :is(button:not([data-clear]), [role=meter], [data-testid=intent], [aria-label=Reward])'
  /** An end card lies over the game, and nothing may lie over it. */
  const ON_A_CARD = '[data-once] :is(h2, .actions button)'
  /** In pixels, for a board that is played on and one that is only watched. */
  const LEAST_BOARD = document.querySelector('[aria-label=Tools]') ? 280 : 100
  const SLACK = 1.5
  /** Escape's board takes a tap anywhere, and a picture takes none. */
  const TARGETS =
    ':is(button, input, select, summary):not([data-testid=floor] *, [role=img] *, .unseen)'
  const FINGER = matchMedia('(any-pointer: coarse)').matches ? 44 : 0

  const boxOf = (part) => part.getBoundingClientRect()
  const isShown = (part) => part.checkVisibility({ visibilityProperty: true })
  const boxRound = ({ parentElement: outer }) =>
    getComputedStyle(outer).display === 'contents' ? boxRound(outer) : outer
  const AXES = [
    { overflow: 'overflowX', from: 'left', to: 'right', end: innerWidth },
    { overflow: 'overflowY', from: 'top', to: 'bottom', end: innerHeight },
  ]

  /** Goes out through the boxes round a part. One that scrolls excuses the part, but must itself fit. */
  function isCut(part, axis, mayScroll) {
    const { overflow, from, to, end } = axis
    const box = boxOf(part)
    const sticksOut = (outer) => box[from] < outer[from] - SLACK || box[to] > outer[to] + SLACK
    for (let inner = part; getComputedStyle(inner).position !== 'fixed'; inner = boxRound(inner)) {
      const outer = boxRound(inner)
      if (outer === document.body) break
      const kind = getComputedStyle(outer)[overflow]
      const scrolls =
        /auto|scroll/.test(kind) && (overflow === 'overflowY' || outer.matches(MAY_SCROLL_SIDEWAYS))
      if (scrolls && mayScroll) return isCut(outer, axis, true)
      if (kind !== 'visible' && sticksOut(boxOf(outer))) return true
    }
    return sticksOut({ [from]: 0, [to]: end })
  }

  /** Words that are cut on purpose, as with an ellipsis, are in a box of their own that clips them. */
  function spills(node, button) {
    if (node !== button && node instanceof Element && getComputedStyle(node).overflow !== 'visible')
      return false
    if (!(node instanceof Text)) return [...node.childNodes].some((child) => spills(child, button))
    const range = new Range()
    range.selectNode(node)
    const [words, box] = [boxOf(range), boxOf(button)]
    return Math.max(words.right - box.right, words.bottom - box.bottom) > SLACK
  }

  function isCovered(part) {
    const { left, right, top, height } = boxOf(part)
    const onTop = (x) => document.elementFromPoint(x, top + height / 2)
    return [left + 2, right - 2].some((x) => !part.closest('[data-once]').contains(onTop(x)))
  }

  function overlap(a, b) {
    const [one, other] = [boxOf(a), boxOf(b)]
    const shared = ({ from, to }) => Math.min(one[to], other[to]) - Math.max(one[from], other[from])
    return AXES.every((axis) => shared(axis) > SLACK)
  }

  function faultOf(part) {
    const vital = part.matches(VITAL)
    if (!isShown(part)) return vital && 'hidden'
    if (!vital && part.matches(MAY_BE_CUT)) return false
    if (AXES.some((axis) => isCut(part, axis, !vital))) return 'cut off'
    const { width, height } = boxOf(part)
    if (vital && part.dataset.testid === 'board' && Math.max(width, height) < LEAST_BOARD)
      return 'too small'
    const target = part.matches(TARGETS) && boxOf(part.closest('label') ?? part)
    if (target && Math.min(target.width, target.height) < FINGER - 0.1)
      return `too small for a finger (${Math.round(target.width)}×${Math.round(target.height)})`
    const neighbours = part.matches(APART) ? Array.from(document.querySelectorAll(APART)) : []
    if (neighbours.some((other) => other !== part && overlap(part, other))) return 'overlaps'
    if (part.matches(ON_A_CARD) && isCovered(part)) return 'covered'
    return part.matches('button') && spills(part, part) && 'words spill out'
  }

  // Boards are sized by observers, which answer a frame after the window changes.
  for (let frame = 0; frame < 2; frame++) await new Promise(requestAnimationFrame)
  for (const animation of document.getAnimations()) animation.finish()

  const { body } = document
  const scope = Array.from(document.querySelectorAll('dialog[open]')).at(-1) ?? body
  const faults = Array.from(scope.querySelectorAll(`${VITAL}, ${PARTS}`)).flatMap((part) => {
    const fault = !part.closest('[inert]:not([role=img] *)') && faultOf(part)
    const name = part.ariaLabel ?? part.dataset.testid ?? part.textContent.trim().slice(0, 40)
    return fault ? `${fault}: <${part.localName}> ${name}` : []
  })
  const overflows = body.scrollHeight > innerHeight + SLACK || body.scrollWidth > innerWidth + SLACK
  return overflows && scope === body ? ['the page is larger than the window', ...faults] : faults
}
