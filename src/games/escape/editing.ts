import { z } from 'zod'
import { ok } from '../../base/result'
import { validate } from '../../base/schemas'
import { counted } from '../../base/words'
import { diceFor } from '../kit/dice'
import { fault, good, unfinished, warning } from '../kit/editing'
import type { Finding, LevelEditing, Proof } from '../kit/editing'
import { cellsOf, type Cell, type Heading } from '../kit/grid'
import { answering } from '../kit/queries'
import { hasChance } from './enemy-moves'
import type { Room } from './room'
import { compileRoom, roomFileSchema, roomFileShape } from './room-file'
import { rules } from './rules'
import { shortestWin } from './solver/search'
import { vet, whyNoPar } from './solver/vet'
import { start } from './state'
import { MARKS } from './tiles'
import { view } from './view'

/** A room that is being drawn may have a gate before it has the plate. */
const draftSchema = roomFileShape.extend({ map: z.array(z.string()) })

const ARROWS: Record<Heading, string> = { north: '↑', east: '→', south: '↓', west: '←' }

export const editing: LevelEditing = {
  sketch: answering(draftSchema, (file) => ok(view(start(compileRoom(file))))),

  prove(draft) {
    const drawn = validate(draftSchema, draft)
    const unpaired = drawn.ok ? findUnpaired(drawn.value.map) : []
    if (unpaired.length > 0) return { findings: unpaired }
    const file = validate(roomFileSchema, draft)
    return file.ok ? proveRoom(compileRoom(file.value)) : unfinished(file.error)
  },
}

/** The file's own check names letters, which an author who paints has never seen. */
const findUnpaired = (map: readonly string[]): Finding[] =>
  Object.entries(MARKS).flatMap(([letter, mark]) => {
    const [plates, gates] = [letter, letter.toUpperCase()].map(
      (one) => cellsOf(map, one).length > 0,
    )
    if (plates === gates) return []
    return fault(
      gates ? `The ${mark} gate needs a ${mark} plate.` : `The ${mark} plate needs a ${mark} gate.`,
    )
  })

function proveRoom(room: Room): Proof {
  const vetted = vet(room)
  if (!vetted.ok) return { findings: [fault(vetted.error)] }
  const { par } = vetted.value
  if (par === null) {
    return { findings: [warning(`It has no par, so it earns no stars. ${whyNoPar(room) ?? ''}`)] }
  }
  const findings = [good(`It can be won. Par is ${counted(par, 'turn')}.`)]
  const moves = shortestWin(start(room))
  if (!Array.isArray(moves)) return { findings, par }

  const isCertain = !hasChance(room)
  const arrows = moves.map((heading) => ARROWS[heading]).join(' ')
  findings.push(
    good(`${isCertain ? 'A shortest solution' : 'A solution with lucky dice'}: ${arrows}`),
  )
  if (shortestWin(start(room), { unhurt: true }) === null) {
    findings.push(
      warning('Every way out costs health, so nobody can earn the star for leaving unhurt.'),
    )
  }
  return { findings, par, trail: isCertain ? trailOf(room, moves) : undefined }
}

function trailOf(room: Room, moves: readonly Heading[]): Cell[] {
  let state = start(room)
  const cells = moves.map((heading) => {
    const step = rules.step(state, heading, diceFor('', ''))
    if (step.ok) state = step.value.state
    return state.player.at
  })
  return [room.player, ...cells]
}
