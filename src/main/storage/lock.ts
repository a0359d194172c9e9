import { randomBytes, randomInt } from 'node:crypto'
import { mkdir, readdir, rm, stat, writeFile } from 'node:fs/promises'
import { hostname } from 'node:os'
import { join } from 'node:path'
import { setTimeout as sleep } from 'node:timers/promises'
import { fail, ok, type Result } from '../../base/result'
import { shortHash } from '../../base/bytes'
import { askHost, listenAsHost, removeSocket } from './lock-socket'

const HEARTBEAT_MS = 10_000
const SILENT_AFTER_MS = 3 * HEARTBEAT_MS
const CLAIM = /^(?<machine>[0-9a-f]{8})-(?<id>[0-9a-f]{16})\.lock$/

export interface Lock {
  /** The lock is held for as long as this file is there. */
  readonly claim: string
  release(): Promise<void>
}

/** Who holds the folder: a host that answers, one that does not, or one on another computer. */
export type Holder = 'answering' | 'silent' | 'remote'

export interface LockOptions {
  /** Whether a host that holds the lock should bring up its window. */
  readonly showHolder: boolean
  /** A later launch has asked this host to bring up its window. */
  onShow(): void
}

/**
 * Each launch writes a claim of its own and then looks for other live ones, so two can never both
 * find none. A claim is live while its socket takes connections. The system closes that socket
 * when the process dies, so a crash holds nobody up, as it would with a lock that has to time out.
 *
 * Throws when the folder cannot be written.
 */
export async function acquireLock(
  folder: string,
  options: LockOptions,
): Promise<Result<Lock, Holder>> {
  const id = randomBytes(8).toString('hex')
  const claim = join(folder, `${machineId()}-${id}.lock`)

  let held = false
  const server = await listenAsHost(id, (request) => {
    if (held && request === 'show') options.onShow()
    return held ? 'holding' : 'deciding'
  })

  try {
    await mkdir(folder, { recursive: true })
    for (;;) {
      await writeFile(claim, '')
      const rival = await findRival(folder, id, options.showHolder)
      if (!rival) break
      await rm(claim, { force: true })
      if (rival !== 'deciding') return fail(rival)
      // Two launches saw each other. Both step back, and the quicker one gets it.
      await sleep(randomInt(10, 150))
    }
    held = true
  } finally {
    if (!held) server.close()
  }

  // Another computer cannot reach the socket, and goes by the claim's age instead.
  // The flag never makes the file again, so a claim that a rival has cleared stays lost.
  const renew = () => void writeFile(claim, '.', { flag: 'r+' }).catch(ignore)
  const heartbeat = setInterval(renew, HEARTBEAT_MS).unref()

  async function release(): Promise<void> {
    clearInterval(heartbeat)
    await rm(claim, { force: true }).catch(ignore)
    server.close()
  }
  return ok({ claim, release })
}

async function findRival(
  folder: string,
  ownId: string,
  show: boolean,
): Promise<Holder | 'deciding' | undefined> {
  for (const name of await readdir(folder)) {
    const { machine, id } = CLAIM.exec(name)?.groups ?? {}
    if (!id || id === ownId) continue
    const answer = await askHost(id, show ? 'show' : 'ask')
    if (answer !== 'gone') return answer === 'holding' ? 'answering' : answer

    const claim = join(folder, name)
    const touched = (await stat(claim).catch(ignore))?.mtimeMs ?? 0
    if (machine !== machineId() && Math.abs(Date.now() - touched) < SILENT_AFTER_MS) return 'remote'
    await rm(claim, { force: true })
    await removeSocket(id).catch(ignore)
  }
  return undefined
}

const machineId = (): string => shortHash(hostname(), 8)

/** For upkeep whose failure costs nothing: a dead claim is cleared by the next launch. */
const ignore = (): undefined => undefined
