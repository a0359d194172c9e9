import { groupBy, omit, uniqBy } from 'es-toolkit'
import { newId } from '../../base/ids'
import type { Comment } from '../../shared/class/comments'
import { sortByPupil } from '../../shared/class/pupils'
import { orRefuse, refuse } from '../call-failure'
import type { Classroom } from '../class/classroom'
import { packComments, readComments } from '../class/comment-files'
import { describeFault } from '../formats/fault'
import type { Roster } from '../saves/roster'
import { bytesOf } from './carried-files'
import type { Context } from './context'
import type { Handlers } from './handlers'

export type CommentCall =
  | 'addComment'
  | 'removeComment'
  | 'exportComments'
  | 'comments'
  | 'importComments'
  | 'putCommentAway'

/** A teacher's comments, from where they are written to where the pupil reads them. */
export function createCommentHandlers(
  { profileOf, emit }: Context,
  roster: Roster,
  classroom: Classroom,
): Pick<Handlers, CommentCall> {
  function changeReceived(player: string, change: (comments: Comment[]) => Comment[]): null {
    if (!roster.players.some(({ id }) => id === player)) {
      refuse('refused', 'That profile is no longer there.')
    }
    const received = classroom.received(player)
    orRefuse(received.read())
    received.change(({ comments }) => ({ comments: change(comments) }))
    emit({ type: 'comments', profile: player })
    return null
  }

  function readableNotes() {
    orRefuse(classroom.notes().read())
    return classroom.notes()
  }

  return {
    addComment({ pupil, comment: written }) {
      const comment = { ...written, id: newId(), time: new Date().toISOString() }
      const addressed = { ...comment, pupil: pupil.id }
      if (pupil.from === 'computer') changeReceived(pupil.id, (others) => [...others, comment])
      else readableNotes().change((all) => ({ ...all, comments: [...all.comments, addressed] }))
      return addressed
    },

    removeComment({ pupil, comment }) {
      const isOther = ({ id }: Comment) => id !== comment
      if (pupil.from === 'computer') return changeReceived(pupil.id, (all) => all.filter(isOther))
      readableNotes().change((all) => ({ ...all, comments: all.comments.filter(isOther) }))
      return null
    },

    exportComments() {
      const byFile = groupBy(readableNotes().value.comments, ({ pupil }) => pupil)
      const handIns = classroom.files().all.filter((file) => file.kind === 'profile')
      const pupils = sortByPupil(handIns)
        .map(({ label, newest, older }) => ({
          label,
          pupil: newest.outline.name,
          comments: [...older.toReversed(), newest]
            .flatMap(({ id }) => byFile[id] ?? [])
            .map((comment) => omit(comment, ['pupil'])),
        }))
        .filter(({ comments }) => comments.length > 0)
      if (pupils.length === 0) refuse('refused', 'There are no comments to save.')
      return { ...packComments(pupils), warnings: [] }
    },

    comments: (input) => orRefuse(classroom.received(profileOf(input).id).read()).comments,

    importComments(input) {
      const { id } = profileOf(input)
      const file = readComments(bytesOf(input, 'comments'))
      if (!file.ok) refuse('refused', describeFault(input.name, file.error))
      const { pupil, comments } = file.value
      const name = roster.players.find((player) => player.id === id)?.name
      if (name !== pupil && !input.anyName) return { pupil, taken: false }
      changeReceived(id, (known) => uniqBy([...known, ...comments], (comment) => comment.id))
      return { pupil, taken: true }
    },

    putCommentAway: ({ comment, done, ...input }) =>
      changeReceived(profileOf(input).id, (all) =>
        all.map((each) => (each.id === comment ? { ...each, done } : each)),
      ),
  }
}
