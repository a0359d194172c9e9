import type { Status } from '../statuses'
import type { Hit, Sized } from './effects'

// These let a row of Adventure read as its card does.

type Whom = Sized['to']
type Size = Pick<Sized, 'amount' | 'power' | 'of'>

/** A size that is a share of the attack of whoever acts. */
export const attack = (power: number): Size => ({ power })
export const defence = (power: number): Size => ({ power, of: 'defence' })

export const hit = (power: number, more: Partial<Hit> = {}): Hit => ({ do: 'hit', power, ...more })

export const give = (to: Whom, status: Status, size: Size | number = 1) =>
  ({ do: 'status', status, to, ...(typeof size === 'number' ? { amount: size } : size) }) as const

export const gain = (status: Status, size?: Size | number) => give('self', status, size)

export const inflict = (status: Status, size?: Size | number) => give('foe', status, size)

export const damage = (to: 'foe' | 'foes', size: Size) => ({ do: 'damage', to, ...size }) as const

export const heal = (to: Whom, size: Size) => ({ do: 'heal', to, ...size }) as const

export const resource = (amount: number) => ({ do: 'resource', amount }) as const
