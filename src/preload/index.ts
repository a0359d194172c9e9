import { contextBridge, ipcRenderer } from 'electron'
import { BRIDGE_NAME, CHANNELS, type Bridge, type PageEvent } from '../shared/bridge'

const bridge: Bridge = {
  call: (name, input) => ipcRenderer.invoke(CHANNELS.call, name, input),
  listen(listener) {
    // Electron's own event holds `ipcRenderer`, so it must not reach the page.
    const forward = (_: unknown, event: PageEvent) => {
      listener(event)
    }
    ipcRenderer.on(CHANNELS.event, forward)
    return () => {
      ipcRenderer.off(CHANNELS.event, forward)
    }
  },
  openSettings(page) {
    ipcRenderer.send(CHANNELS.openSettings, page)
  },
  saveFile: (name, bytes) => ipcRenderer.invoke(CHANNELS.saveFile, name, bytes),
}

contextBridge.exposeInMainWorld(BRIDGE_NAME, bridge)
