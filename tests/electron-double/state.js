/** What the app has asked of the double, for tests to read. */
export const state = {
  ready: false,
  paths: {},
  schemes: null,
  protocols: new Map(),
  handlers: new Map(),
  session: { spellChecker: true },
  menu: null,
}

export function afterReady(name) {
  if (!state.ready) throw new Error(`${name} cannot be used before the app is ready`)
}

export function beforeReady(name) {
  if (state.ready) throw new Error(`${name} must be called before the app is ready`)
}

export const tellDriver = (order, details = {}) => process.send({ order, ...details })

export function cancellableEvent(fields = {}) {
  const event = { ...fields, defaultPrevented: false }
  event.preventDefault = () => (event.defaultPrevented = true)
  return event
}
