import { describe, expect, it } from 'vitest'
import { GOLDEN_RUNS, readGolden, transcriptOf } from '../../../tests/support/golden'
import { IN_CLASSIC } from '../../../tests/support/labyrinth/games'
import { CLASSES } from '../../games/labyrinth/ids'
import { replayRecord } from './run-record'

// A difference here means that players' saved games would change, so mend the code and not the
// files. The one exception is a new event, which tells of something that a turn always did.
describe.each(GOLDEN_RUNS)('the golden run %s', (name) => {
  const record = readGolden(`${name}.jsonl`)

  it('has the events that it always had, turn by turn', () => {
    expect(transcriptOf(record)).toBe(readGolden(`${name}.turns.txt`))
  })

  it('ends as it always has', () => {
    const { game, run, damage } = replayRecord(record).value
    expect(damage).toBeNull()
    expect({
      turns: run.turns,
      status: run.status,
      view: game.rules.view(run.state),
    }).toMatchObject(JSON.parse(readGolden(`${name}.end.json`)))
  })
})

describe('between them, the golden runs', () => {
  function missingFrom(game, phrases) {
    const told = GOLDEN_RUNS.filter((name) => name.startsWith(game))
      .map((name) => readGolden(`${name}.turns.txt`))
      .join('')
    return phrases.filter((phrase) => !new RegExp(`\\b${phrase}\\b`).test(told))
  }

  it('meet all that Classic holds', () => {
    const { ENEMIES, ITEMS, MOVES } = IN_CLASSIC
    const phrases = [
      ...CLASSES.map((heroClass) => `class ${heroClass}`),
      ...ENEMIES.flatMap((enemy) => [`hurt ${enemy}`, `slain ${enemy}`]),
      ...ITEMS.map((item) => `(handled (use|equip)|found) ${item}`),
      ...MOVES.map((move) => (move === 'heal' ? 'enemy-healed' : `(hurt|readied) \\w+ ${move}`)),
      ...['critical', 'bash', 'guarded', 'fireball', 'vanished', 'dodged', 'thorns \\d+; slain'],
      ...['hurt trap', 'hurt poison', 'ambush', 'rest: healed', 'unequip', 'fled', 'caught'],
      ...['enraged', 'levelled', 'weakened', 'cured', 'dodged archer ambush', 'won', 'lost'],
    ]
    expect(missingFrom('labyrinth', phrases)).toEqual([])
  })

  it('meet all that Escape holds', () => {
    const phrases = [
      ...['monster', 'bug', 'guard', 'hunter'].map((enemy) => `hit \\d+ ${enemy}`),
      ...['player-bounced', 'enemy-turned', 'enemy-bounced', 'spiked', 'drank', 'took-key'],
      ...['unlocked', 'locked-out', 'torch-out', 'undo', 'won', 'lost'],
    ]
    expect(missingFrom('escape', phrases)).toEqual([])
  })
})
