import type { Control } from '../../ui/input/controls'

/** The buttons of the choices under the scene. The seventh is the pack, which has its own. */
const CHOICE_BUTTONS = ['A', 'X', 'Y', 'RB', 'LT', 'RT', undefined, 'RS'] as const

export const CHOICES = Array.from({ length: 9 }, (_, index): Control => {
  const number = index + 1
  const pad = CHOICE_BUTTONS[index]
  return {
    id: `labyrinth/choice-${number}`,
    name: `${index < CHOICE_BUTTONS.length ? 'Choice' : 'Item'} ${number}`,
    keys: [`Digit${number}`, `Numpad${number}`],
    pad,
    during: ['opening', 'playing'],
  }
})

export const ROOM_CHOICES = CHOICES.slice(0, CHOICE_BUTTONS.length)

export const CONTROLS = {
  inventory: {
    id: 'labyrinth/inventory',
    name: 'Inventory',
    keys: ['KeyI'],
    pad: 'LB',
    during: ['playing'],
  },
  details: {
    id: 'labyrinth/details',
    name: 'Details',
    keys: ['KeyC'],
    pad: 'LS',
    during: ['playing'],
  },
  skip: {
    id: 'labyrinth/skip',
    name: 'Skip the ending',
    keys: ['Enter', 'Space'],
    pad: 'A',
    during: ['cutscene'],
  },
  sameSeed: {
    id: 'labyrinth/same-seed',
    name: 'Same seed',
    keys: ['KeyR'],
    pad: 'LB',
    during: ['ended'],
  },
} as const satisfies Record<string, Control>
