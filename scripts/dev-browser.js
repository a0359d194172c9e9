import { spawn } from 'node:child_process'
import { once } from 'node:events'
import { resolveConfig } from 'electron-vite'
import { build, createServer, mergeConfig } from 'vite'
import { BIN, ROOT } from './project.js'

/**
 * Vite serves the pages and swaps changed components in place. The bridge is passed through to a
 * real host, which is rebuilt and restarted when its own source changes.
 * @param {boolean} open
 */
export async function developInBrowser(open) {
  const { config } = await resolveConfig({ root: ROOT }, 'serve', 'development')
  let hostUrl = new URL('http://127.0.0.1')

  /** @type {import('vite').ProxyOptions} */
  const bridge = {
    ws: true,
    changeOrigin: true,
    rewriteWsOrigin: true,
    // The proxy adds the host's token, so it must turn other sites away itself.
    bypass: ({ headers }) =>
      server.resolvedUrls?.local.includes(`${headers.origin ?? ''}/`) ? undefined : false,
    rewrite: () => `${hostUrl.pathname}bridge`,
    configure(_, options) {
      aimBridge = () => (options.target = hostUrl.origin)
    },
  }
  /** @type {() => void} */
  let aimBridge
  const server = await createServer(
    mergeConfig(config?.renderer ?? {}, {
      server: { host: '127.0.0.1', open, proxy: { '^/bridge$': bridge } },
    }),
  )

  /** @type {import('node:child_process').ChildProcess | undefined} */
  let host
  process.on('exit', () => host?.kill())

  async function restartHost() {
    if (host?.kill()) await once(host, 'exit')
    const started = spawn(process.execPath, [BIN, '--no-open'], {
      stdio: ['ignore', 'pipe', 'inherit'],
    })
    host = started
    started.stdout.once('data', (line) => {
      hostUrl = new URL(/http\S+/.exec(String(line))?.[0] ?? hostUrl)
      aimBridge()
      if (server.httpServer?.listening) server.ws.send({ type: 'full-reload' })
      else void server.listen().then(() => server.printUrls())
    })
  }

  await build(
    mergeConfig(config?.main ?? {}, {
      logLevel: 'warn',
      build: { watch: {} },
      plugins: [{ name: 'restart-host', writeBundle: restartHost }],
    }),
  )
}
