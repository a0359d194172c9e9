import { maxBy, memoize } from 'es-toolkit'
import { FIRST_CHOICE } from '../../shared/bots'
import type { ClassFile, ClassPlace, MarkedProgram, MarkedPupil } from '../../shared/class-calls'
import type { PupilAddress, PupilComment, Syllabus } from '../../shared/class-calls'
import type { MarksLine } from '../../shared/class/marks'
import { describeOlder, sortByPupil } from '../../shared/class/pupils'
import type { Input } from '../../shared/contract'
import { client } from '../bridge/client.svelte'
import { ClassFiles } from './class-files.svelte'
import { Marking, Row } from './marking.svelte'
import { Pupil } from './pupil'

/** All that the class screen shows. The host keeps the files, the comments and the place. */
export class Classroom {
  readonly files = new ClassFiles((added) => this.#followFiles(added))
  readonly marking = new Marking<MarkedPupil>()
  /** The files that are no profiles, checked against one level. */
  readonly programs = new Marking<MarkedProgram>()
  syllabuses = $state.raw<readonly Syllabus[]>([])
  comments = $state.raw<readonly PupilComment[]>([])
  pupils = $state.raw<readonly Pupil[]>([])
  #place = $state.raw<ClassPlace>({ view: 'stuck' })

  readonly from = $derived(this.#place.from ?? 'files')
  /** Missing until the class has been opened. */
  readonly syllabus = $derived(
    this.syllabuses.find(({ id }) => id === this.#place.syllabus) ?? this.syllabuses[0],
  )
  readonly level = $derived(
    this.syllabus?.levels.find(({ id }) => id === this.#place.level) ?? this.syllabus?.levels[0],
  )
  readonly choice = $derived(this.#place.choice ?? FIRST_CHOICE)
  readonly views = $derived<ClassPlace['view'][]>([
    ...(this.syllabus?.hasStars ? (['stuck'] as const) : []),
    'marks',
    ...(this.from === 'files' ? (['programs', 'files'] as const) : []),
  ])
  readonly view = $derived(this.views.find((view) => view === this.#place.view) ?? 'marks')

  /** The pupils, and after them a line for every other file. */
  readonly lines = $derived.by((): MarksLine[] => {
    const line = (file: string, reason: string) => ({ label: file, file, reason })
    const older = this.pupils.flatMap(({ label, file, handIn }) =>
      (handIn?.older ?? []).map(({ path }) => line(path, describeOlder(label, file))),
    )
    const others = (this.from === 'files' ? this.files.all : []).flatMap((file) => {
      if (file.kind === 'profile') return []
      return line(file.path, file.kind === 'unusable' ? file.problem : LOOSE_PROGRAM)
    })
    return [...this.pupils, ...older, ...others]
  })

  readonly #pupilRow = memoize(
    (pupil: PupilAddress) =>
      new Row(pupil.id, (ticket) => client.call('markPupil', { pupil, ticket })),
    { getCacheKey: ({ id }: PupilAddress) => id },
  )

  readonly #programRow = memoize(
    (file: ClassFile) => {
      const row = new Row(file.path, (ticket) => {
        const [game = '', level = ''] = [this.syllabus?.game, this.level?.id]
        const choice = this.syllabus?.hasStars ? undefined : this.choice
        return client.call('markProgram', { file: file.id, game, level, choice, ticket })
      })
      if (file.kind === 'unusable') row.outcome = { ok: false, error: file.problem }
      return row
    },
    { getCacheKey: ({ id }: ClassFile) => id },
  )

  /** It may be called again, when the levels have changed. */
  async open(): Promise<void> {
    const reply = await client.call('openClass', {})
    if (!reply.ok) return
    const { files, comments, place, syllabuses, problems } = reply.value
    this.close()
    this.files.show(files)
    this.files.complaints = problems
    this.comments = comments
    this.syllabuses = syllabuses
    const isShared = client.players.filter(({ deleted }) => !deleted).length > 1
    this.#place = { from: isShared && files.length === 0 ? 'computer' : 'files', ...place }
    this.#check()
  }

  close(): void {
    for (const marking of [this.marking, this.programs]) marking.clear()
    for (const rows of [this.#pupilRow, this.#programRow]) rows.cache.clear()
  }

  goTo(change: Partial<ClassPlace>): void {
    const target = () => JSON.stringify([this.level?.id, this.choice])
    const before = target()
    this.#place = { ...this.#place, ...change }
    void client.call('saveClassPlace', { place: this.#place })
    // No two programs in the table are ever checked against different games.
    if (target() !== before) {
      this.programs.clear()
      this.#programRow.cache.clear()
    }
    this.#check()
  }

  commentsOn(pupil: Pupil, level: string): PupilComment[] {
    return this.comments.filter((comment) => comment.level === level && pupil.owns(comment.pupil))
  }

  /** Returns why it was not saved. */
  async comment({ address }: Pupil, comment: Input<'addComment'>['comment']) {
    const reply = await client.call('addComment', { pupil: address, comment })
    if (reply.ok) this.comments = [...this.comments, reply.value]
    return reply.ok ? undefined : reply.error.message
  }

  async removeComment({ address }: Pupil, { id }: PupilComment): Promise<void> {
    const reply = await client.call('removeComment', { pupil: address, comment: id })
    if (reply.ok) this.comments = this.comments.filter((comment) => comment.id !== id)
  }

  async clear(): Promise<void> {
    if (await this.files.clear()) await this.open()
  }

  /** Turns to where the new files can be seen. */
  #followFiles(added: readonly ClassFile[]): void {
    const has = (kind: ClassFile['kind']) => added.some((file) => file.kind === kind)
    const showsPupils = ['stuck', 'marks'].includes(this.view)
    if (has('profile')) this.goTo({ from: 'files', view: showsPupils ? this.view : 'stuck' })
    else if (has('program') && this.view !== 'programs') {
      this.goTo({ from: 'files', view: 'programs', ...this.#levelNamedBy(added) })
    } else if (added.length > 0 && this.view !== 'programs') {
      this.goTo({ from: 'files', view: 'files' })
    } else this.#check()
  }

  /** Save… puts the level in a program's name, as in `Ana-striker-5.js`. */
  #levelNamedBy(files: readonly ClassFile[]): Partial<ClassPlace> {
    const stem = (text: string) => text.replace(/[^\p{L}\p{M}\p{N}]+/gu, '-')
    const names = files.map(({ path }) => stem(path.replace(/(\.blocks)?\.\w+$/, '')))
    const levels = this.syllabuses.flatMap((syllabus) =>
      syllabus.levels.map(({ id }) => {
        const ending = stem(id)
        const count = names.filter((name) => name.endsWith(ending)).length
        return { place: { syllabus: syllabus.id, level: id }, count }
      }),
    )
    const likeliest = maxBy(levels, ({ count }) => count)
    return likeliest?.count ? likeliest.place : {}
  }

  /** Lists the pupils and programs, and checks those of them that are on show and not yet checked. */
  #check(): void {
    this.pupils = this.from === 'files' ? this.#handedIn() : this.#players()
    this.marking.rows = this.pupils.map(({ address }) => this.#pupilRow(address))
    const loose = this.files.all.filter(({ kind }) => kind !== 'profile')
    this.programs.rows = loose.map((file) => this.#programRow(file))
    void this.marking.resume()
    if (this.view === 'programs') void this.programs.resume()
    else this.programs.stop()
  }

  #handedIn(): Pupil[] {
    const profiles = this.files.all.filter((file) => file.kind === 'profile')
    return sortByPupil(profiles).map(({ label, newest, older }) => {
      const address = { from: 'files', id: newest.id } as const
      return new Pupil(label, address, this.#pupilRow(address), { ...newest, older })
    })
  }

  #players(): Pupil[] {
    return client.players
      .filter(({ deleted }) => !deleted)
      .map(({ id, name }) => {
        const address = { from: 'computer', id } as const
        return new Pupil(name, address, this.#pupilRow(address))
      })
  }
}

const LOOSE_PROGRAM = 'It is one program, and is checked under Programs.'
