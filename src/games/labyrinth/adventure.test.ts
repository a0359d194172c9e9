import { describe, expect, it } from 'vitest'
import { greedy } from '../../../tests/support/labyrinth/adventurers'
import {
  act,
  adventureFor,
  begin,
  playOut,
  playUntil,
} from '../../../tests/support/labyrinth/games'
import { adventuring, go, see } from '../../../tests/support/labyrinth/staged'
import { applyEntry } from '../kit/run'
import { labyrinth } from '.'
import { CLASSES } from './ids'
import { rules } from './rules'
import { setupSchema } from './setup'
import { ADVENTURE } from './tables/adventure'
import { cardsOf, describeDilemma, joinLines } from './words'

const EASY = adventureFor({ enemyDamage: 25, enemyHealth: 25 })
const isRefused = (run, action) => !applyEntry(rules, run, { action }).ok
const typesOf = (run) => [...new Set(see(run).options.map(({ action }) => action.type))]
const reach = (isWanted, seed = 'ember') =>
  playUntil(begin('rogue', seed, EASY), greedy, isWanted).run

describe('the tables', () => {
  const dilemmas = Object.entries(ADVENTURE.dilemmas)

  it('come back unchanged from a run’s file', () => {
    expect(setupSchema.parse(JSON.parse(JSON.stringify(EASY)))).toEqual(EASY)
  })

  it.each([
    ['a move', (tables) => delete tables.moves.lunge],
    ['a skill', (tables) => (tables.classes.mage.skills = ['constructor'])],
    ['a boss', (tables) => delete tables.enemies.colossus],
    ['a treasure', (tables) => delete tables.items['great-axe']],
    ['any trap', (tables) => (tables.dilemmas = {})],
  ])('are refused without %s', (_, spoil) => {
    const setup = structuredClone(EASY)
    spoil(setup.tables)
    expect(setupSchema.safeParse(setup).error.issues).toMatchObject([
      { message: expect.stringContaining('tables lack') },
    ])
  })

  it.each(CLASSES)('give the %s four skills and at least 30 perks', (heroClass) => {
    const { state } = begin(heroClass, 'a', EASY)
    expect(ADVENTURE.classes[heroClass].skills).toHaveLength(4)
    expect(state.perkDeck.length).toBeGreaterThanOrEqual(30)
    expect(
      state.perkDeck.filter((id) => ![heroClass, undefined].includes(ADVENTURE.perks[id].class)),
    ).toEqual([])
  })

  it('hold twelve events, and prose for each event and trap', () => {
    expect(dilemmas.filter(([, { room }]) => room === 'event').length).toBeGreaterThanOrEqual(12)
    expect(dilemmas.filter(([id, { room }]) => room !== 'healing' && !describeDilemma(id))).toEqual(
      [],
    )
  })

  it.each(dilemmas.filter(([, { room }]) => room === 'trap').map(([id]) => id))(
    'let a hero with 1 health and nothing else out of %s alive',
    (dilemma) => {
      const trapped = adventuring({ kind: 'trap', dilemma }, { hero: { health: 1 } })
      expect(typesOf(trapped)).toEqual(['answer'])
      for (const { action } of see(trapped).options)
        expect(go(act(trapped, action), 'west').status).toBe('playing')
    },
  )
})

describe('an event', () => {
  const altar = (health) =>
    adventuring({ kind: 'event', dilemma: 'blood-altar' }, { hero: { health } })
  const cards = (run) =>
    cardsOf(see(run)).map(({ label, lines }) => `${label}: ${joinLines(lines)}`)

  it('shows what each answer costs, even one that cannot be paid', () => {
    expect(cards(altar(90))[0]).toBe('Give your blood: Health 90 → 66. Choose a perk')
    expect(cards(altar(24))[0]).toBe(
      'Give your blood: Health −24. Choose a perk. You cannot pay for this',
    )
    expect(isRefused(altar(24), { type: 'answer', answer: 'give-your-blood' })).toBe(true)
  })

  it('waits for a hero who walks away, and is answered only once', () => {
    const back = go(go(altar(90), 'west'), 'east')
    const paid = act(back, { type: 'answer', answer: 'give-your-blood' })
    const learned = act(paid, see(paid).options[0].action)
    expect([see(learned).perks.length, typesOf(learned)]).toEqual([1, ['go']])
  })
})

it('offers three perks at a level, and nothing else until one is chosen', () => {
  const run = reach(({ perkOffer }) => perkOffer.length > 0)
  const offered = see(run).perkOffer.map(({ id }) => id)
  expect([offered.length, typesOf(run), see(run).walks]).toEqual([3, ['perk'], []])
  expect(isRefused(run, { type: 'perk', perk: run.state.perkDeck[3] })).toBe(true)
  expect(see(act(run, { type: 'perk', perk: offered[1] })).perks).toMatchObject([
    { id: offered[1] },
  ])
})

it('keeps a champion’s treasure from the hero until the fight is won', () => {
  const fighting = reach(({ room }) => room.kind === 'elite')
  expect(see(fighting).room.offer).toEqual([])
  const won = playUntil(fighting, greedy, ({ enemy }) => !enemy).run
  expect(see(won).room.offer).toHaveLength(2)
})

it('restores all health on the stairs', () => {
  const run = reach(({ options }) => options.some(({ action }) => action.type === 'descend'))
  const hurt = { ...run, state: { ...run.state, hero: { ...run.state.hero, health: 1 } } }
  const { hero, floor, place, room } = see(act(hurt, { type: 'descend' }))
  expect([hero.health, floor, place, room.kind]).toEqual([hero.maxHealth, 2, 'crypt', 'start'])
})

it('deals each floor by the seed alone, whoever comes to it and when', () => {
  const third = (heroClass) =>
    playUntil(begin(heroClass, 'ember', EASY), greedy, ({ floor }) => floor === 3).run.state.rooms
  expect(third('mage')).toEqual(third('warrior'))
})

it('is won on the fifth floor, has no sequel, and counts apart from Classic', () => {
  const { status, state } = playOut(begin('mage', 'ember', EASY), greedy)
  const facts = labyrinth.facts(state)
  expect([status, labyrinth.sequel.follows(facts), labyrinth.setupActions(facts)]).toEqual([
    'won',
    false,
    2,
  ])
  expect(labyrinth.progress([facts, { class: 'mage', floor: 2 }])).toEqual({
    mage: 2,
    adventure: { mage: { floor: 5, won: true } },
  })
})

it('follows the settings, except on the daily level', () => {
  const settings = labyrinth.settingsSchema.parse({ enemyDamage: 50 })
  const damages = labyrinth.levels.map((level) => [level.id, level.setup(settings, '').enemyDamage])
  expect(Object.fromEntries(damages)).toMatchObject({
    'labyrinth/adventure': 50,
    'labyrinth/daily': 100,
  })
})
