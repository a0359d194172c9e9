import { join } from 'node:path'
import { expect, it } from 'vitest'
import { nextFloor } from '../../src/games/labyrinth/rules'
import { cardsOf } from '../../src/games/labyrinth/words'
import { turnstone } from '../support/command'
import { greedy } from '../support/labyrinth/adventurers'
import { adventureFor, begin, playOut } from '../support/labyrinth/games'
import { careful, reckless } from '../support/labyrinth/strategies'
import { scratchFolder } from '../support/scratch'

const play = (flags, lines) =>
  turnstone(['play', 'labyrinth', '--seed', 'ember', ...flags], { input: lines.join('\n') })

/** What a person would type to play a strategy. */
function typed(strategy, run) {
  const lines = []
  const end = playOut(run, strategy, ({ view, action }) => {
    const isIt = (card) => JSON.stringify(card.action) === JSON.stringify(action)
    const number = cardsOf(view, action.target).findIndex(isIt) + 1
    const walk = action.to && `walk ${action.to.map((at) => at + 1).join(' ')}`
    lines.push(action.heading ?? walk ?? `${number}${action.target ? 'b' : ''}`)
  })
  return { lines, end }
}

it('plays the same game as the rules to its ending, descends, and records each floor', () => {
  const first = typed(careful, begin('warrior', 'ember'))
  const second = typed(reckless, begin('warrior', 'ember', nextFloor(first.end.state)))
  const folder = scratchFolder()
  const flags = ['--class', 'Warrior', '--name', 'Æsa', '--record', join(folder, 'run.jsonl')]
  const { status, stdout } = play(flags, [...first.lines, 'what?', 'Y', ...second.lines])
  expect(status).toBe(0)
  expect(stdout).toMatch(
    /will remember Æsa.*VICTORY on floor 1.*Descend\?.*Descend\?.*Floor 2.*GAME OVER\nÆsa was killed by/s,
  )

  const replayed = (name) => JSON.parse(turnstone(['replay', join(folder, name), '--json']).stdout)
  expect(replayed('run.jsonl')).toMatchObject({
    game: 'labyrinth',
    outcome: 'won',
    turns: first.lines.length + 2,
  })
  expect(replayed('run-2.jsonl')).toMatchObject({ outcome: 'lost', turns: second.lines.length })
})

it('plays a whole Adventure by numbers, targets and walks, and looks back on it', () => {
  const { lines, end } = typed(greedy, begin('rogue', 'ember', adventureFor({ enemyDamage: 40 })))
  expect(lines).toEqual(expect.arrayContaining([expect.stringMatching(/^\db$/)]))
  const record = join(scratchFolder(), 'run.jsonl')
  const flags = ['--level', 'labyrinth/adventure', '--class', 'rogue', '--enemy-damage', '40']
  const { status, stdout } = play([...flags, '--record', record], ['?', 'walk 9 9', ...lines])
  expect([status, end.status]).toEqual([0, 'won'])
  expect(stdout).toMatch(/Vanish: Dodge the next attack.*You know no safe way there/s)
  expect(stdout).toMatch(
    /VICTORY on floor 5.*\nPerks: \w.*The turns that cost most:\n {2}Floor \d, turn/s,
  )
  expect(stdout).not.toContain('Descend?')
  expect(JSON.parse(turnstone(['replay', record, '--json']).stdout)).toMatchObject({
    outcome: 'won',
    turns: lines.length + 2,
  })
})

it('asks for a name and a class, and draws a map', () => {
  const { stdout } = play([], ['Wren', '2'])
  expect(stdout).toContain('Wren the Mage enters the labyrinth.')
  expect(stdout).toContain(
    ['  (?)--[@]--($)', '        |', '   .   (M)   .', '', '   .    .    .'].join('\n'),
  )
})

it('takes compass words in any case, or their first letter', () => {
  const outputs = ['east', 'EAST', 'e', ' E '].map(
    (word) => play(['--class', 'mage'], [word]).stdout,
  )
  expect(outputs[0]).toContain('== Floor 1 · Treasury ==')
  expect(new Set(outputs).size).toBe(1)
})

it('asks again after a wrong entry, which costs no turn', () => {
  const file = join(scratchFolder(), 'run')
  const { stdout } = play(
    ['--class', 'warrior', '--record', file],
    ['north', '9', '', 's', 'n', '2', '2', 'q'],
  )
  for (const complaint of [
    'no door to the north',
    'not one of the choices',
    'cannot walk away',
    'not ready yet',
  ]) {
    expect(stdout).toContain(complaint)
  }
  expect(JSON.parse(turnstone(['replay', file, '--json']).stdout)).toMatchObject({
    turns: 4,
    outcome: 'quit',
  })
})

it.each([
  [['--class', 'bard'], '--class bard: The classes are warrior, mage, rogue.'],
  [['--name', '\u001b[2J'], '--name: A name has 1 to 24 characters, on one line.'],
  [['--size', '8'], '--size 8: The size must be a whole number from 3 to 7.'],
  [
    ['--enemy-damage', '0%'],
    '--enemy-damage 0%: The percentage must be a whole number from 25 to 300.',
  ],
])('refuses %j', (flags, message) => {
  expect(play(flags, [])).toEqual({ status: 2, stdout: '', stderr: `turnstone: ${message}\n` })
})
