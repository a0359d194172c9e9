import { EventEmitter } from 'node:events'
import { afterReady, cancellableEvent, tellDriver } from './state.js'

class WebContents extends EventEmitter {
  url = ''
  loading = false

  constructor(id) {
    super()
    this.id = id
  }

  getURL = () => this.url
  isLoadingMainFrame = () => this.loading
  setWindowOpenHandler = (handler) => (this.windowOpenHandler = handler)
  send = (channel, ...args) =>
    tellDriver('send', { window: this.id, channel, args: structuredClone(args) })
  reload = () => tellDriver('reload', { window: this.id })

  load(url) {
    Object.assign(this, { url, loading: true })
    tellDriver('load', { window: this.id, url })
  }
}

export function windowClass(app) {
  const windows = new Map()
  let lastId = 0

  return class BrowserWindow extends EventEmitter {
    static getAllWindows = () => [...windows.values()]
    static fromId = (id) => windows.get(id)

    id = ++lastId
    hasMenu = true
    focusCount = 0
    #contents = new WebContents(this.id)
    #maximised = false
    #minimised = false

    constructor(options) {
      afterReady('BrowserWindow')
      super()
      this.options = options
      this.visible = options.show ?? true
      this.bounds = { x: 40, y: 40, width: options.width, height: options.height }
      windows.set(this.id, this)
      tellDriver('create', { window: this.id, options })
      app.emit('web-contents-created', cancellableEvent(), this.#contents)
    }

    get webContents() {
      return this.#alive().#contents
    }

    loadURL = async (url) => this.webContents.load(url)
    isDestroyed = () => !windows.has(this.id)
    show = () => (this.#alive().visible = true)
    focus = () => this.#alive().focusCount++
    removeMenu = () => (this.#alive().hasMenu = false)
    getNormalBounds = () => this.#alive().bounds
    isMaximized = () => this.#alive().#maximised
    maximize = () => (this.#alive().#maximised = true)
    isMinimized = () => this.#alive().#minimised
    minimize = () => (this.#alive().#minimised = true)
    restore = () => (this.#alive().#minimised = false)

    setBounds(bounds) {
      this.#alive().bounds = bounds
      this.emit('move')
      this.emit('resize')
    }

    close() {
      this.#alive().emit('close', cancellableEvent())
      windows.delete(this.id)
      tellDriver('close', { window: this.id })
      this.emit('closed')
      if (windows.size === 0) app.emit('window-all-closed')
    }

    /** Called by the driver. */
    finishLoading() {
      this.#contents.loading = false
      this.#contents.emit('did-finish-load')
      this.emit('ready-to-show')
    }

    #alive() {
      if (this.isDestroyed()) throw new Error('Object has been destroyed')
      return this
    }
  }
}
