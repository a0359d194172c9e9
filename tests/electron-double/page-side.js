/** Runs in each page before its own scripts. It is sent as text, so it may use nothing outside itself. */
export function installPageSide(runPreload) {
  const listeners = new Map()
  const listenersOf = (channel) =>
    listeners.get(channel) ?? listeners.set(channel, new Set()).get(channel)
  const toMain =
    (kind) =>
    (channel, ...args) =>
      window.doubleToMain({ kind, channel, args: structuredClone(args) })

  const ipcRenderer = {
    invoke: toMain('invoke'),
    send: (...args) => void toMain('send')(...args),
    on: (channel, listener) => listenersOf(channel).add(listener),
    off: (channel, listener) => listenersOf(channel).delete(listener),
  }

  function cross(value) {
    if (value instanceof Promise) {
      return value.then(cross, (error) => Promise.reject(new Error(error.message)))
    }
    if (typeof value === 'function') return (...args) => cross(value(...args.map(cross)))
    return structuredClone(value)
  }

  const contextBridge = {
    exposeInMainWorld(name, api) {
      const entries = Object.entries(api).map(([key, value]) => [key, cross(value)])
      window[name] = Object.freeze(Object.fromEntries(entries))
    },
  }

  window.doubleFromMain = (channel, args) => {
    for (const listener of listenersOf(channel)) listener({ sender: ipcRenderer }, ...args)
  }
  window.close = () => void window.doubleCloseWindow()

  runPreload((name) => {
    if (name !== 'electron') throw new Error(`module not found: ${name}`)
    return { contextBridge, ipcRenderer }
  })
}
