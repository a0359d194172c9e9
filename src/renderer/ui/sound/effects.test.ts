import { describe, expect, it } from 'vitest'
import { ROOM_FILES, STRIKER_LEVELS } from '../../../../tests/support/levels'
import { library } from '../../../host/library'
import { classic, mapped } from '../../../../tests/support/escape'
import { begin, playOut } from '../../../../tests/support/labyrinth/games'
import { STRATEGIES } from '../../../../tests/support/labyrinth/strategies'
import { loudness, mix, peak, RENDERED } from '../../../../tests/support/loudness'
import { escape } from '../../../games/escape'
import { HEADINGS } from '../../../games/kit/grid'
import { diceFor } from '../../../games/kit/dice'
import { applyEntry, startRun } from '../../../games/kit/run'
import { striker } from '../../../games/striker'
import { sounds as escapeSounds } from '../../games/escape/sounds'
import { sounds as labyrinthSounds } from '../../games/labyrinth/sounds'
import { sounds as strikerSounds } from '../../games/striker/sounds'
import { arrange, EFFECTS } from './effects'
import { SAMPLE_RATE, samplesIn } from './synth'

const BAND = { least: -26, most: -21 }
/** These are heard on nearly every turn, so they keep in the background. */
const FOOTFALLS = ['step', 'wait']
const FOOTFALL_BAND = { least: -30, most: -28 }
/** Half of full scale, so that even a turn that fades out under the next cannot clip. */
const HIGHEST_PEAK = 0.5
const LOUDEST_MIX = -18

it('has a meter that reads a full-scale 997 Hz tone as the standard does', () => {
  const tone = Float32Array.from({ length: SAMPLE_RATE }, (_, index) =>
    Math.sin((2 * Math.PI * 997 * index) / SAMPLE_RATE),
  )
  expect(loudness(tone)).toBeCloseTo(-3.01, 1)
})

describe.each(Object.entries(RENDERED))('%s', (name, samples) => {
  it('neither clips nor stands out from the others', () => {
    const { least, most } = FOOTFALLS.includes(name) ? FOOTFALL_BAND : BAND
    expect(peak(samples)).toBeLessThan(HIGHEST_PEAK)
    expect(loudness(samples)).toBeGreaterThan(least)
    expect(loudness(samples)).toBeLessThan(most)
  })

  it('is short, and begins and ends without a click', () => {
    const edge = samplesIn(0.5)
    expect(samples.length).toBeLessThan(samplesIn(1250))
    expect(peak(samples.subarray(0, edge))).toBeLessThan(0.005)
    expect(peak(samples.subarray(-edge))).toBeLessThan(0.001)
  })
})

function expectGentle(effects) {
  const samples = mix(effects)
  expect(peak(samples), effects.join()).toBeLessThan(HIGHEST_PEAK)
  expect(loudness(samples), effects.join()).toBeLessThan(LOUDEST_MIX)
}

it('plays any effect after any other without clipping or jumping out', () => {
  const names = Object.keys(EFFECTS)
  for (const first of names) for (const second of names) expectGentle([first, second])
})

it('plays fifty bites in one turn as one', () => {
  expect(arrange(['step', ...Array(50).fill('hurt')]).map(({ effect }) => effect)).toEqual([
    'step',
    'hurt',
  ])
})

/** The events of each turn of a game played at random. */
function wander(rules, setup, actions, seed) {
  const dice = diceFor(seed, 'wander')
  const turns = []
  let run = startRun(rules, setup, seed)
  for (let tries = 0; tries < 80 && run.status === 'playing'; tries++) {
    const next = applyEntry(rules, run, { action: dice.pick(actions) })
    if (next.ok) turns.push((run = next.value).events)
  }
  return turns
}

const seeds = (count) => Array.from({ length: count }, (_, seed) => String(seed))

function escapeTurns() {
  const rooms = ROOM_FILES.map(({ id }) => library.findLevel(escape, id).setup())
  return [classic(), mapped('P^+ K.D ..E'), ...rooms].flatMap((room) =>
    seeds(10).flatMap((seed) => wander(escape.rules, room, HEADINGS, seed)),
  )
}

function labyrinthTurns() {
  const turns = []
  for (const heroClass of ['warrior', 'mage', 'rogue'])
    for (const strategy of Object.values(STRATEGIES))
      for (const seed of seeds(6))
        playOut(begin(heroClass, seed), strategy, ({ after }) => turns.push(after.events))
  return turns
}

function strikerTurns() {
  const passes = seeds(11).map((shirt) => ({ pass: Number(shirt) + 1 }))
  const actions = [...HEADINGS, 'east', 'east', 'wait', 'shoot', 'left', 'right', ...passes]
  return STRIKER_LEVELS.flatMap(({ setups }) =>
    seeds(100).flatMap((seed) =>
      wander(striker.rules, setups[seed % setups.length], actions, seed),
    ),
  )
}

it.each([
  {
    game: 'Escape',
    sounds: escapeSounds,
    turnsOf: escapeTurns,
    silent: ['enemy-bounced', 'enemy-turned'],
    heard: ['step', 'bump', 'hurt', 'spikes', 'heal', 'pickUp', 'locked', 'unlock', 'win', 'loss'],
  },
  {
    game: 'the labyrinth',
    sounds: labyrinthSounds,
    turnsOf: labyrinthTurns,
    silent: ['handled'],
    heard: [
      'door',
      'hit',
      'critical',
      'heal',
      'pickUp',
      'levelUp',
      'fire',
      'enrage',
      'win',
      'loss',
    ],
  },
  {
    game: 'Striker',
    sounds: strikerSounds,
    turnsOf: strikerTurns,
    silent: [],
    heard: ['step', 'kick', 'pass', 'goal', 'save', 'tackle'],
  },
])(
  'sounds every event of $game but the silent, in gentle mixes',
  ({ sounds, turnsOf, silent, heard }) => {
    const turns = turnsOf()
    const unheard = turns.flat().filter((event) => sounds(event).length === 0)
    expect([...new Set(unheard.map((event) => event.type ?? event))].sort()).toEqual(silent)

    const mixes = new Map(
      turns.map((events) => events.flatMap(sounds)).map((each) => [each.join(), each]),
    )
    expect([...mixes.values()].flat()).toEqual(expect.arrayContaining(heard))
    mixes.forEach(expectGentle)
  },
)
