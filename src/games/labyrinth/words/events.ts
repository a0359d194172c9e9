import type { Event, Source, Strike } from '../events'
import type { Move } from '../ids'
import { capitalised, CLASS_NAMES, describeGain, ITEM_NAMES, nameLoot, theEnemy } from './names'

const STRIKES: Record<Strike, string> = {
  attack: 'You strike for',
  critical: 'Critical! You strike for',
  bash: 'You raise your guard and bash for',
  fireball: 'Your fireball bursts for',
  thorns: 'Your thorns bite back for',
}

const BLOWS: Partial<Record<Move | 'ambush', string>> = {
  ambush: 'shoots first',
  breath: 'breathes fire',
  venom: 'sinks its fangs in',
  smash: 'smashes you',
  drain: 'drinks your blood',
  chill: 'chills you to the bone',
}

const READYING: Partial<Record<Move, string>> = {
  'wind-up': 'heaves its club overhead',
  brace: 'stands like a wall',
  chant: 'chants, and grows stronger',
}

const HANDLING = { use: 'drink', equip: 'equip', unequip: 'put away' }

export function describeEvent(event: Event): string {
  const enemy = 'enemy' in event ? theEnemy(event.enemy) : ''
  const Enemy = capitalised(enemy)
  switch (event.type) {
    case 'set-out':
      return `${event.name} the ${CLASS_NAMES[event.class]} enters the labyrinth.`
    case 'entered':
      return `You go ${event.first ? '' : 'back '}${event.heading}.`
    case 'met':
      return `You face ${enemy}!`
    case 'struck':
      return `${STRIKES[event.strike]} ${event.damage}.`
    case 'enraged':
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
      return `${Enemy} ${READYING[event.move] ?? 'waits'}.`
    case 'slain':
      return `${Enemy} falls. You gain ${event.experience} experience.`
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

function describeBlow(source: Source): string {
  if (!('move' in source)) return source.by === 'trap' ? 'A trap catches you' : 'The venom burns'
  return `${capitalised(theEnemy(source.by))} ${BLOWS[source.move] ?? 'hits you'}`
}
