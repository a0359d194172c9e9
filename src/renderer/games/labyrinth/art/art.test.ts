import { describe, expect, it } from 'vitest'
import { CLASSES, ENEMIES } from '../../../../games/labyrinth/ids'
import type { Mark } from './drawing'
import { drawingOf } from './gallery'
import { choreograph } from './poses'

const jointsIn = (marks: readonly Mark[]): string[] =>
  marks.flatMap((mark) => [
    ...(mark.kind === 'joint' ? [mark.joint] : []),
    ...('marks' in mark ? jointsIn(mark.marks) : []),
  ])

it.each([...CLASSES, ...ENEMIES])('has a figure of %s that the rig can move', (id) => {
  const joints = jointsIn(drawingOf(id).marks)
  expect(joints).toEqual(expect.arrayContaining(['body', 'head']))
  expect(joints.filter((joint) => joint === 'arm' || joint === 'wing')).not.toEqual([])
})

describe('a figure’s turn', () => {
  const told = (...turn: Parameters<typeof choreograph>) =>
    choreograph(...turn).map(({ pose, at }) => `${pose} ${at}`)

  it('holds a wind-up until the blow, and ends in the next stance', () => {
    expect(told('windUp', [{ does: 'strike', at: 300 }], 'guard')).toEqual([
      ...['windUp 0', 'windUp 300', 'windUp 370', 'strike 450', 'strike 540', 'guard 740'],
    ])
  })

  it('plays acts that overlap one after the other', () => {
    const acts = [
      { does: 'flinch', at: 100 },
      { does: 'cast', at: 0 },
    ] as const
    expect(told('ready', acts, 'ready')).toEqual([
      ...['ready 0', 'cast 120', 'cast 260', 'flinch 310', 'flinch 380', 'ready 580'],
    ])
  })
})
