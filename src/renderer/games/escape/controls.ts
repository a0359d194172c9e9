import type { Control } from '../../ui/input/controls'

export const CONTROLS = {
  keep: {
    id: 'escape/keep-going',
    name: 'Keep going',
    keys: ['Space'],
    labKeys: ['KeyS', 'Space'],
    pad: 'A',
    during: ['playing'],
  },
  undo: { id: 'escape/undo', name: 'Undo', keys: ['KeyZ'], pad: 'X' },
  restart: { id: 'escape/restart', name: 'Restart', keys: ['KeyR'], pad: 'RB' },
  danger: { id: 'escape/danger', name: 'Danger', keys: ['KeyO'], pad: 'LB' },
  advice: { id: 'escape/advice', name: 'Advice', keys: ['KeyH'], pad: 'Y', during: ['playing'] },
  review: { id: 'escape/review', name: 'Review', keys: ['KeyV'], pad: 'Y', during: ['ended'] },
} as const satisfies Record<string, Control>
