import { survey, type Survey } from '../../kit/survey'
import { percent } from '../../../base/words'
import type { EnemyView, View } from '../view'
import { letterOf } from './letters'
import { describeThing } from './rooms'
import { describeDamage, isCertain, nameOf } from './turns'

const describeEnemy = (enemy: EnemyView): string =>
  `A ${enemy.kind}, ${enemy.facing ? `heading ${enemy.facing}` : 'standing still'}. ${describeDamage(enemy)}.`

export function surveyBoard(view: View): Survey {
  const { player, enemies, exit, things, tiles, danger } = view
  return survey(
    view,
    player.at,
    [
      { at: player.at, mark: 'P', text: `You, heading ${player.heading}.` },
      ...enemies.map((enemy) => ({
        at: enemy.at,
        mark: enemy.kind.charAt(0).toUpperCase(),
        text: describeEnemy(enemy),
      })),
      { at: exit, mark: 'E', text: 'The exit.' },
      ...things.toReversed().map((thing) => ({
        at: thing.at,
        mark: letterOf(thing),
        text: `${thing.tile === 'spikes' ? 'Spikes' : `A ${nameOf(thing)}`}. ${describeThing(thing.tile, view)}`,
      })),
      ...tiles.flatMap((line, row) =>
        Array.from(line.matchAll(/#/g), ({ index }) => ({
          at: [row, index] as const,
          mark: '#',
          text: 'Wall.',
        })),
      ),
      ...danger.map(({ at, chance }) => ({
        at,
        mark: '!',
        text: isCertain(chance)
          ? 'An enemy will be here next turn.'
          : `Danger next turn: ${percent(chance)}.`,
      })),
      ...enemies.flatMap(({ beat }) =>
        [...new Map(beat.map((at) => [at.join(), at])).values()].map((at) => ({
          at,
          mark: '·',
          text: 'On a guard’s round.',
        })),
      ),
    ],
    'Floor.',
  )
}
