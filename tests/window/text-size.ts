import { BRIDGE_NAME, SOCKET_PATH } from '../../src/shared/bridge'
import { expect } from './fixture'

/** Runs in the page. It makes the call that the settings window makes, and says whether anyone is playing. */
async function saveTextSize({ textSize, bridgeName, socketPath }) {
  async function callBySocket(name, input) {
    const socket = new WebSocket(new URL(socketPath, location.href.replace('http', 'ws')))
    await new Promise((resolve, reject) => {
      socket.onopen = resolve
      socket.onerror = () => reject(new Error('The host does not answer.'))
    })
    socket.send(JSON.stringify({ id: 1, name, input }))
    const { reply } = await new Promise((resolve) => {
      socket.onmessage = ({ data }) => 'reply' in JSON.parse(data) && resolve(JSON.parse(data))
    })
    socket.close()
    return reply
  }
  const call = window[bridgeName]?.call ?? callBySocket
  const { profile, players } = (await call('session', {})).value
  if (!players.some(({ id }) => id === profile)) return false
  await call('savePreferences', { profile, preferences: { textSize } })
  return true
}

/** Text size is a player's own setting, so this returns false while nobody is playing. */
export async function setTextSize(page, textSize) {
  const names = { bridgeName: BRIDGE_NAME, socketPath: SOCKET_PATH }
  if (!(await page.evaluate(saveTextSize, { textSize, ...names }))) return false
  await expect(page.locator('html')).toHaveCSS('--text-scale', String(textSize / 100))
  return true
}
