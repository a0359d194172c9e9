import type { About, Event, Source } from '../events'
import type { Status } from '../statuses'
import { nameAnswer } from './dilemmas'
import {
  capitalised,
  CLASS_NAMES,
  describeGain,
  ENEMY_NAMES,
  ITEM_NAMES,
  nameLoot,
  nameMove,
  nameOf,
  nameSkill,
  nameStrike,
  theEnemy,
} from './names'
import { PLACE_WORDS } from './places'
import { describeGift } from './statuses'

const STRIKES = new Map([
  ['attack', 'You strike for'],
  ['critical', 'Critical! You strike for'],
  ['bash', 'You raise your guard and bash for'],
  ['fireball', 'Your fireball bursts for'],
  ['thorns', 'Your thorns bite back for'],
  ['riposte', 'You strike back for'],
])

/** What an enemy is said to do. A move that is missing here is told by its name. */
const DEEDS = new Map(
  Object.entries({
    ...{
      attack: 'hits you',
      strike: 'hits you',
      jab: 'jabs',
      lunge: 'lunges',
      flurry: 'claws you',
    },
    ...{ ambush: 'shoots first', shoot: 'shoots', counter: 'strikes back', shield: 'shoves you' },
    ...{ breath: 'breathes fire', spit: 'spits fire', scorch: 'scorches you', burst: 'bursts' },
    ...{ venom: 'sinks its fangs in', drain: 'drinks your blood', chill: 'chills you to the bone' },
    ...{ smash: 'smashes you', hammerfall: 'brings its hammer down', gale: 'beats its wings' },
    ...{ spores: 'puffs spores', spray: 'sprays venom', web: 'throws a web', curse: 'curses you' },
    ...{ 'wind-up': 'winds up', aim: 'takes aim', swell: 'swells', inhale: 'draws a long breath' },
    ...{ stoke: 'stokes its furnace', brace: 'stands like a wall', soar: 'wheels out of reach' },
    ...{ parry: 'waits, blade raised', bristle: 'bristles', wail: 'wails', jeer: 'jeers' },
    ...{ chant: 'chants, and grows stronger', mend: 'rattles its bones' },
    ...{ 'call-goblin': 'bellows for help', 'call-imp': 'calls into the fire' },
  }),
)

const deedOf = (move: string): string => DEEDS.get(move) ?? `uses ${nameMove(move)}`

const HAZARDS = {
  trap: 'A trap catches you',
  poison: 'The venom burns',
  burn: 'The flames sear you',
  price: 'You bleed',
}

/** The second of two of a kind is "the other". */
const nameInLog = ({ enemy, twin }: About): string =>
  twin ? `the other ${ENEMY_NAMES[enemy]}` : theEnemy(enemy)

const HANDLING = { use: 'drink', equip: 'equip', unequip: 'put away' }

/** A step from room to room is plain to see, so its line is empty and the log leaves it out. */
export function describeEvent(event: Event): string {
  const enemy = 'enemy' in event ? nameInLog(event) : ''
  const Enemy = capitalised(enemy)
  switch (event.type) {
    case 'set-out':
      return `${event.name} the ${CLASS_NAMES[event.class]} enters the labyrinth.`
    case 'entered':
      return ''
    case 'descended':
      return `You go down to ${event.place ? PLACE_WORDS[event.place].name.replace('The', 'the') : 'the next floor'}.`
    case 'summoned':
      return `A ${ENEMY_NAMES[event.enemy]} joins the fight!`
    case 'broken':
      return `You break ${enemy}’s wind-up!`
    case 'stunned':
      return `${Enemy} reels, and does nothing.`
    case 'perished':
      return `Nothing is left of ${enemy}.`
    case 'routed':
      return `${Enemy} runs away.`
    case 'gained':
      return `You ${isState(event.status) ? 'are' : isAilment(event.status) ? 'get' : 'gain'} ${describeGift(event.status, event.amount)}.`
    case 'enemy-gained':
      return `${Enemy} ${isState(event.status) ? 'is' : isAilment(event.status) ? 'gets' : 'gains'} ${describeGift(event.status, event.amount)}.`
    case 'sapped':
      return `You lose ${event.amount} ${nameOf(event.resource)}.`
    case 'blocked':
      return event.whole
        ? `${Enemy} ${deedOf(event.move)}, and you block all ${event.amount}.`
        : `You block ${event.amount}.`
    case 'learned':
      return `You learn ${nameOf(event.perk)}.`
    case 'answered':
      return `You ${nameAnswer(event.answer).toLowerCase()}.`
    case 'met':
      return event.twin ? 'And there is another!' : `You face ${enemy}!`
    case 'struck':
      if (event.indirect && event.strike !== 'riposte')
        return `${Enemy} takes ${event.damage} from ${nameStrike(event.strike)}.`
      return `${STRIKES.get(event.strike) ?? `Your ${nameSkill(event.strike)} hits ${enemy} for`} ${event.damage}.`
    case 'enraged':
      if (event.phase) return `${Enemy} roars, and the fight changes!`
      return `${Enemy} is enraged, and hits harder from now on!`
    case 'vanished':
      return 'You melt into the shadows.'
    case 'dodged':
      return event.move === 'ambush'
        ? `${Enemy} shoots first, and hits only shadows.`
        : `${Enemy} hits only shadows.`
    case 'fled':
      return `You escape from ${enemy}.`
    case 'caught':
      return `${Enemy} cuts off your escape.`
    case 'hurt':
      return `${describeBlow(event.source)} for ${event.damage}${event.guarded ? ', halved by your guard' : ''}.`
    case 'poisoned':
      return 'You are poisoned.'
    case 'cured':
      return 'The poison wears off.'
    case 'weakened':
      return event.health > 0
        ? `Your maximum health falls by ${event.maxHealth}, and your health by ${event.health}.`
        : `Your maximum health falls by ${event.maxHealth}.`
    case 'healed':
      return `You regain ${event.amount} health.`
    case 'enemy-healed':
      return `${Enemy} heals ${event.amount}.`
    case 'enemy-readied':
      return `${Enemy} ${deedOf(event.move)}.`
    case 'slain':
      return `${Enemy} falls.${event.experience > 0 ? ` You gain ${event.experience} experience.` : ''}`
    case 'found':
      return `You take ${event.count > 1 ? '' : 'the '}${nameLoot(event)}.`
    case 'levelled':
      return `Level ${event.level}! ${describeGain(event.gain)}.`
    case 'handled':
      return `You ${HANDLING[event.action.type]} the ${ITEM_NAMES[event.action.item]}.`
    case 'won':
      return 'The lair falls silent.'
    case 'lost':
      return 'You fall.'
  }
}

/** It is a state to be in, and not an amount to have. */
const isState = (status: Status): boolean => ['weak', 'exposed', 'stun'].includes(status)

const isAilment = (status: Status): boolean => status === 'poison' || status === 'burn'

const describeBlow = (source: Source): string =>
  'move' in source
    ? `${capitalised(nameInLog({ ...source, enemy: source.by }))} ${deedOf(source.move)}`
    : HAZARDS[source.by]

/** A turn's lines of the log. */
export const describeEvents = (events: readonly Event[]): string[] =>
  events.map(describeEvent).filter(Boolean)
