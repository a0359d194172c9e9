import { describeOption } from '../../../src/games/labyrinth/words'

const STATS = { health: 'health', maximum: 'maxHealth', attack: 'attack', defence: 'defence' }

const ANSWER =
  /^(?:it falls|you take (nothing|\d+)( and die)?(?:, thorns do (\d+)(?: and it falls)?)?)$/

function readAnswer(words) {
  const match = ANSWER.exec(words)
  if (!match) throw new Error(`"${words}" is not an enemy's answer.`)
  const [, taken, dies, thorns] = match
  return {
    taken: Number(taken) || 0,
    thorns: Number(thorns ?? 0),
    kills: words.endsWith('it falls'),
    fatal: Boolean(dies),
  }
}

/**
 * Reads a card as a player would, from its words alone: the `rounds` that it says may follow, the
 * `changes` of figures as `[from, to]`, and its other lines as `notes`.
 */
export function readCard(option, view) {
  const card = { rounds: [], changes: {}, notes: [] }
  let dealt = 0
  for (const { text, fatal } of describeOption(option, view)) {
    if (fatal !== text.endsWith('and die')) throw new Error(`"${text}" is wrongly marked.`)
    const words = text.toLowerCase()
    const critical = /^critical \(\d+%\): (\d+)(?:, (.*))?$/.exec(words)
    if (words.includes('→')) {
      for (const [, name, from, to] of words.matchAll(/(\w+) (\d+) → (\d+)/g))
        card.changes[STATS[name]] = [Number(from), Number(to)]
    } else if (/^\d+ damage$/.test(words)) {
      dealt = parseInt(words)
    } else if (/^\d+% chance$/.test(words)) {
      card.rounds.push({ dealt: 0, ...readAnswer('you take nothing') })
    } else if (critical) {
      const answer = critical[2] ? readAnswer(critical[2]) : card.rounds[0]
      card.rounds.push({ ...answer, dealt: Number(critical[1]) })
    } else if (/^(if it fails|you take|it falls)/.test(words)) {
      card.rounds.push({ dealt, ...readAnswer(words.replace('if it fails: ', '')) })
    } else {
      card.notes.push(words)
    }
  }
  return card
}
