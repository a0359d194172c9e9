import { kill } from '../use-faulty-disk'
import { disk } from '../faulty-disk'
import { join } from 'node:path'
import { vi } from 'vitest'
import { openHost } from '../host'
import { scratchFolder } from '../scratch'
import { Ledger } from './ledger'

// The classroom's own moves never fail.
const { existsSync, renameSync, rmSync } = await vi.importActual('node:fs')

/** One computer whose host can be killed, and whose data folder can fail or go away. */
export class Classroom {
  folder = join(scratchFolder(), 'data')
  ledger = new Ledger()
  app

  get awayFolder() {
    return `${this.folder}-away`
  }

  get isAway() {
    return existsSync(this.awayFolder)
  }

  /** With the folder away, its place cannot be written, as with a network drive that is down. */
  async launch() {
    const { unwritable } = disk
    if (this.isAway) disk.unwritable = (path) => path.startsWith(this.folder) || unwritable(path)
    this.app = await openHost(this.folder)
    disk.unwritable = unwritable
  }

  /** Gives the reply's value, or `undefined` if the call was refused or the host died first. */
  async call(name, input = {}) {
    const reply = await this.app.host.call(name, input)
    if (!reply.ok && !['refused', 'stale'].includes(reply.error.code)) {
      throw new Error(`${name}: ${reply.error.message}`)
    }
    return reply.ok && !disk.killed ? reply.value : undefined
  }

  /** Believes the window, as a player would. */
  async readStatus() {
    const session = await this.call('session')
    if (session && session.saving !== 'unsaved') this.ledger.confirm()
    return session
  }

  async wait() {
    await this.app.retry()
    await this.readStatus()
  }

  async restart(how) {
    if (how === 'kill') await kill(this.app)
    else if ((await this.app.close()).ok) this.ledger.confirm()
    this.ledger.forgetUnconfirmed()
    await this.launch()
  }

  moveFolder() {
    if (this.isAway) renameSync(this.awayFolder, this.folder)
    else renameSync(this.folder, this.awayFolder)
  }

  /** Another computer still reaches the folder, and finds that this one's claim has fallen silent. */
  async visitFromElsewhere(work) {
    const { app, ledger } = this
    const [faults, local] = [{ ...disk }, process.env.TURNSTONE_LOCAL_DIR]
    disk.mend()
    vi.stubEnv('TURNSTONE_LOCAL_DIR', scratchFolder())
    rmSync(join(this.awayFolder, 'saves', 'locks'), { recursive: true, force: true })
    const held = ledger.setAsideUnconfirmed()

    this.app = await openHost(this.awayFolder)
    await work()
    await this.app.close()
    ledger.confirm()

    held.putBack()
    vi.stubEnv('TURNSTONE_LOCAL_DIR', local)
    Object.assign(disk, { unreadable: faults.unreadable, unwritable: faults.unwritable })
    this.app = app
  }
}
