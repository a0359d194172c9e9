// Loaded into the app with --import. Prints each use of the network, local pipes aside.
import { subscribe } from 'node:diagnostics_channel'
import { Server } from 'node:net'

const report = (what) => console.error(`network: ${what}`)

subscribe('net.client.socket', () => report('connect'))
subscribe('udp.socket', () => report('udp'))

const { listen } = Server.prototype
Server.prototype.listen = function (...args) {
  this.once('listening', () => {
    const where = this.address()
    if (typeof where !== 'string') report(`listen ${where.address}`)
  })
  return listen.apply(this, args)
}
