import { subscribe } from 'node:diagnostics_channel'

/** A blocked network may never answer at all, and the builder would wait for ten minutes. */
const FIRST_BYTE_MS = 10_000
const STALL_MS = 60_000

const ELECTRON = { name: 'Electron', mirror: 'ELECTRON_MIRROR' }
const TOOLS = { name: 'the installer tools', mirror: 'ELECTRON_BUILDER_BINARIES_MIRROR' }

/**
 * Watches this process's downloads, and ends any that falls silent.
 * @returns {() => string | undefined} Explains in one line the download that failed, if one did.
 */
export function watchDownloads() {
  /** @type {Map<string, string>} By path, so that a retry that works takes back its failure. */
  const failures = new Map()
  let wanted = ELECTRON

  subscribe('http.client.request.start', (message) => {
    const { request } = /** @type {{ request: import('node:http').ClientRequest }} */ (message)
    const { host, path, socket } = request
    // A redirect leads to an address that does not name the file.
    if (/\/(electron-v[^/]+|SHASUMS256\.txt)$/.test(path)) wanted = ELECTRON
    else if (/\.(7z|zip|gz|xz)$/.test(path)) wanted = TOOLS
    const { name, mirror } = wanted

    /** @param {string} cause */
    const fail = (cause) =>
      failures.set(
        path,
        `No installer was made: ${name} could not be downloaded from ${host} (${cause}). Check the connection, or set ${mirror}.`,
      )
    /** @param {NodeJS.ErrnoException} error */
    const onError = (error) => fail(error.code ?? error.message)

    failures.delete(path)
    socket?.setTimeout(FIRST_BYTE_MS)
    socket?.once('timeout', () => request.destroy(new Error('no answer')))
    request.on('error', onError).on('response', (response) => {
      const { statusCode = 0 } = response
      socket?.setTimeout(STALL_MS)
      response.on('error', onError)
      if (statusCode >= 400) fail(`HTTP ${statusCode}`)
    })
  })

  return () => [...failures.values()].at(-1)
}
