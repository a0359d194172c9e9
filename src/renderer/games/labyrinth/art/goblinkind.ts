import { flat, line, solid, type Mark } from './drawing'
import { glare, teeth } from './features'
import { MOUTH, TONGUE } from './materials'

/** The face that all goblins share, round 0 0. A hat goes on at a height of about 14. */
export function goblinHead(skin: string): Mark[] {
  return [
    solid(skin, 'M16 10Q34 22 48 22Q42 0 20 -6Z'),
    solid(skin, 'M-22 4Q-22 25 2 25Q26 25 26 2Q27 -22 4 -23Q-20 -22 -22 4Z'),
    solid(skin, 'M-17 10Q-36 24 -58 22Q-46 -6 -17 -8Z'),
    flat(TONGUE, 'M-22 5Q-34 15 -47 16Q-38 1 -22 -2Z'),
    glare(7, 5, 0.9),
    flat(MOUTH, 'M-9 -7Q6 -12 22 -9Q17 -20 6 -19Q-5 -18 -9 -7Z'),
    line('M-9 -7Q6 -12 22 -9Q17 -20 6 -19Q-5 -18 -9 -7Z', 2),
    teeth('-6 -9, 18 -10', 4, 5),
    solid(skin, 'M9 2Q24 1 33 -7Q20 -9 9 -5Z'),
  ]
}
