import { EventEmitter, once } from 'node:events'
import { existsSync } from 'node:fs'
import { afterReady, beforeReady, cancellableEvent, state, tellDriver } from './state.js'
import { windowClass } from './windows.js'

export const app = Object.assign(new EventEmitter(), {
  name: 'Turnstone',
  isPackaged: false,
  whenReady: async () => void (state.ready || (await once(app, 'ready'))),
  setPath(name, path) {
    beforeReady('app.setPath')
    if (!existsSync(path)) throw new Error(`No such folder: ${path}`)
    state.paths[name] = path
  },
  requestSingleInstanceLock(data) {
    if (!state.paths.userData) throw new Error('The lock was taken before userData was set')
    if (!process.env.DOUBLE_SECOND_INSTANCE) return true
    tellDriver('wake-first-instance', { data })
    return false
  },
  quit() {
    if (state.quitting) return
    state.quitting = true
    app.emit('before-quit', cancellableEvent())
    for (const window of BrowserWindow.getAllWindows()) if (!window.isDestroyed()) window.close()
    app.emit('will-quit', cancellableEvent())
    app.exit(0)
  },
  exit: (status) => process.send({ order: 'exit' }, () => process.exit(status)),
})

export const BrowserWindow = windowClass(app)

export const dialog = { showErrorBox: (title, text) => tellDriver('error-box', { title, text }) }

export const ipcMain = Object.assign(new EventEmitter(), {
  handle(channel, handler) {
    if (state.handlers.has(channel))
      throw new Error(`Attempted to register a second handler for '${channel}'`)
    state.handlers.set(channel, handler)
  },
})

export const protocol = {
  registerSchemesAsPrivileged(schemes) {
    beforeReady('protocol.registerSchemesAsPrivileged')
    if (state.schemes) throw new Error('Schemes can be registered only once')
    state.schemes = schemes
  },
  handle(scheme, handler) {
    afterReady('protocol.handle')
    const { privileges } = state.schemes?.find((entry) => entry.scheme === scheme) ?? {}
    if (!privileges?.standard) throw new Error(`Relative addresses need ${scheme}: to be standard`)
    state.protocols.set(scheme, handler)
  },
}

export const session = {
  get defaultSession() {
    afterReady('session')
    return {
      setPermissionRequestHandler: (handler) => (state.session.request = handler),
      setPermissionCheckHandler: (handler) => (state.session.check = handler),
      setSpellCheckerEnabled: (enabled) => (state.session.spellChecker = enabled),
      setSpellCheckerLanguages: (languages) => (state.session.languages = languages),
    }
  },
}

export const screen = {
  getPrimaryDisplay() {
    afterReady('screen')
    const workAreaSize = { width: 1920, height: 1080 }
    return { workAreaSize, workArea: { x: 0, y: 0, ...workAreaSize } }
  },
  getAllDisplays: () => [screen.getPrimaryDisplay()],
}

export const Menu = {
  buildFromTemplate: (template) => ({
    items: template.map((item) => ({
      ...item,
      submenu: item.submenu && Menu.buildFromTemplate(item.submenu),
    })),
  }),
  setApplicationMenu: (menu) => (state.menu = menu),
  getApplicationMenu: () => state.menu,
}

/** The double's own controls, which Electron does not have. */
export const double = {
  state,
  cancellableEvent,
  becomeReady() {
    if (state.quitting) return
    state.ready = true
    app.emit('ready')
  },
  async fetch(url) {
    const response = await state.protocols.get(new URL(url).protocol.slice(0, -1))(new Request(url))
    const body = Buffer.from(await response.arrayBuffer())
    return { status: response.status, headers: Object.fromEntries(response.headers), body }
  },
  async fromPage({ kind, channel, args, senderFrame }) {
    const event = { senderFrame }
    if (kind === 'send') return void ipcMain.emit(channel, event, ...args)
    try {
      const reply = state.handlers.get(channel)(event, ...args)
      // The frame may be gone by the time that a handler has awaited anything.
      event.senderFrame = null
      return structuredClone(await reply)
    } catch (error) {
      throw new Error(`Error invoking remote method '${channel}': ${error}`, { cause: error })
    }
  },
}
