// Real files behind a disk that fails when a test says so. A test file hands `faulty` to `vi.mock`.

const READS = ['readFile', 'readdir']
const WRITES = ['writeFile', 'rename', 'rm', 'mkdir', 'open']
const LOOKS = ['access', 'stat', 'exists']

const WORKING = {
  /** Each says which paths fail. */
  unreadable: () => false,
  unwritable: () => false,
  /** After so many more writes the process is dead, and nothing that it does reaches the disk. */
  writesUntilKill: Infinity,
  /** While it is set, every write that does not block the caller waits for this promise. */
  stall: undefined,
}

export const disk = {
  ...WORKING,
  /** The files that were replaced or removed while they could not be read. */
  overwritten: [],
  /** The files that have been flushed through a handle. */
  flushed: [],
  get killed() {
    return this.writesUntilKill < 0
  },
  mend() {
    Object.assign(this, WORKING)
  },
}

const failure = (code) => Object.assign(new Error(code), { code })

function check(real, operation, [path, other]) {
  if (WRITES.includes(operation)) disk.writesUntilKill--
  if (disk.killed) throw failure('EKILLED')
  if (typeof path !== 'string') return
  if (READS.includes(operation) && disk.unreadable(path)) throw failure('EIO')
  if (WRITES.includes(operation) && disk.unwritable(path)) throw failure('ENOSPC')
  const replaced = { rename: other, rm: path }[operation]
  if (replaced && /\.(jsonl?|last-good)$/.test(replaced)) {
    if (disk.unreadable(replaced) && real.existsSync(replaced)) disk.overwritten.push(replaced)
  }
}

/** Wraps `node:fs` or `node:fs/promises`. `real` is `node:fs` as it is. */
export function faulty(module, real) {
  const wrapped = { ...module }
  for (const operation of [...READS, ...WRITES, ...LOOKS]) {
    const sync = `${operation}Sync`
    if (module === real) {
      wrapped[sync] = (...values) => {
        if (operation === 'exists' && disk.killed) return false
        check(real, operation, values)
        return real[sync](...values)
      }
    } else {
      wrapped[operation] = async (...values) => {
        if (WRITES.includes(operation)) await disk.stall
        check(real, operation, values)
        const result = await module[operation](...values)
        if (operation === 'open') watchFlush(result, values[0])
        return result
      }
    }
  }
  return wrapped
}

function watchFlush(handle, path) {
  const sync = handle.sync.bind(handle)
  handle.sync = () => sync().then(() => void disk.flushed.push(path))
}
