import { unpackTrace, type EditCause, type OpenLevel, type Verdict } from '../../shared/programs'
import { randomId } from '../../base/random-id'
import { client } from '../bridge/client.svelte'
import type { Borrowed } from '../classroom/borrowed'
import type { CourseUi } from '../ui/course-ui'
import { Series } from './bots/series.svelte'
import { Draft, type LevelAddress } from './draft.svelte'
import { Playback } from './playback.svelte'
import type { Marks } from './editor/marks'
import type { TextLanguage } from './editor/text-language'

/** Most checks are over sooner, and saying "Checking…" for them would be a flicker. */
const PATIENCE_MS = 150
const LOADING_PATIENCE_MS = 300

/** One program being worked on, for one level. */
export class Workspace {
  code = $state('')
  checking = $state(false)
  /** The check has taken long enough to say so. */
  waiting = $state(false)
  /** The language's engine is taking long enough to load to say so. */
  loading = $state(false)
  /** The attempt on the stage. */
  attempt = $state(0)
  /** A line for the learner that is about no run. The next edit or run clears it. */
  tip = $state('')
  readonly where: LevelAddress
  /** Someone else's program has none. */
  readonly draft: Draft | undefined
  readonly playback: Playback
  /** The games that a bot is given. */
  readonly series: Series | undefined
  #checked = $state.raw<{ code: string; verdict: Verdict }>()
  /** The attempt that the learner chose, which Step keeps to. Run makes its own choice. */
  #picked: number | undefined
  /** Names the check that is under way. */
  #ticket: string | undefined

  constructor(
    readonly ui: CourseUi,
    readonly level: OpenLevel,
    readonly text: TextLanguage,
    readonly borrowed?: Borrowed,
  ) {
    this.where = { profile: client.profile, game: ui.id, level: level.id, language: level.language }
    this.draft = borrowed ? undefined : new Draft(this.where, level.code ?? '')
    this.playback = new Playback(ui)
    this.code = borrowed?.code ?? (level.code?.length ? level.code : (level.starter ?? ''))
    this.series = ui.bots && new Series(this)
  }

  /** The last verdict, which stays readable while its mistake is being mended. */
  get lastVerdict(): Verdict | undefined {
    return this.#checked?.verdict
  }

  /** The verdict on the code as it stands. */
  get verdict(): Verdict | undefined {
    return this.#checked?.code === this.code ? this.#checked.verdict : undefined
  }

  /** Whether the verdict can be told without giving away the end of what is being watched. */
  get settled(): boolean {
    return this.lastVerdict?.trace === null || this.playback.revealed || !this.verdict
  }

  /** What the editor lights and underlines. A problem shows once its run has been watched to the end. */
  get marks(): Marks {
    const { verdict, playback } = this
    const ended = verdict?.trace === null || (playback.trace !== null && playback.atEnd)
    return {
      running: playback.step?.place,
      problem: ended ? (verdict?.trace ?? verdict)?.problem : null,
      notes: verdict?.notes,
    }
  }

  /** Keeps the speed and the seed. A bot also comes along to a level that has none yet. */
  carryOnFrom({ playback, series, code, level, borrowed }: Workspace): void {
    this.playback.speed = playback.speed
    if (!series || this.borrowed?.played) return
    if (this.borrowed) this.series?.choose(series.first)
    else if (!borrowed && this.level.code === null && level.language === this.level.language)
      this.code = code
  }

  /** Has the host load the language's engine, while the learner is still reading. */
  async loadLanguage(): Promise<void> {
    const timer = setTimeout(() => (this.loading = true), LOADING_PATIENCE_MS)
    await client.call('loadLanguage', { language: this.level.language })
    clearTimeout(timer)
    this.loading = false
  }

  /** A bot that came along is saved only once it is used here, so that looking at a room leaves no copy. */
  saveCarried(): void {
    if (this.draft && this.draft.code !== this.code) void this.draft.save(this.code, 'typing')
  }

  /** Keeps the code level with other windows. Returns the function that stops that. */
  follow(): (() => void) | undefined {
    return this.draft?.follow((code) => this.#show(code))
  }

  edit(code: string, cause: EditCause = 'typing'): void {
    this.#show(code)
    void this.draft?.save(code, cause)
  }

  /** Puts other code in place of this, which the host keeps in the level's history. */
  replace(code: string, cause: Exclude<EditCause, 'typing'>): void {
    if (code === this.code) return
    this.saveCarried()
    const isKept = this.draft && this.code.trim() !== ''
    this.forget()
    this.edit(code, cause)
    if (isKept) this.tip = 'The code that was here is kept in History.'
  }

  async run(): Promise<void> {
    if (this.checking) return
    this.#picked = undefined
    if (await this.#check()) this.playback.play()
  }

  /** With nothing to step through yet, checks the program first. */
  async stepForward(): Promise<void> {
    if (this.playback.trace || (await this.#check(this.#picked)))
      this.playback.seek(this.playback.index + 1)
  }

  /** Before a run this only shows how an attempt begins. */
  async watch(attempt: number): Promise<void> {
    this.#picked = attempt
    if (this.verdict?.trace) {
      if (await this.#check(attempt)) this.playback.play()
    } else {
      if (!this.verdict) this.#checked = undefined
      this.attempt = attempt
    }
  }

  stop(): void {
    if (this.#ticket) void client.call('stopProgram', { ticket: this.#ticket })
    this.#ticket = undefined
    this.checking = this.waiting = false
    this.playback.load(null)
  }

  /** Stops, and drops a verdict that was about another game or program. */
  forget(): void {
    this.stop()
    this.#checked = undefined
  }

  #show(code: string): void {
    this.stop()
    this.code = code
    this.tip = ''
  }

  /** Returns whether there is a trace to watch. */
  async #check(watch?: number): Promise<boolean> {
    this.saveCarried()
    const { code } = this
    if (this.#ticket) void client.call('stopProgram', { ticket: this.#ticket })
    const ticket = (this.#ticket = randomId())
    this.playback.pause()
    this.checking = true
    this.tip = ''
    setTimeout(() => (this.waiting ||= ticket === this.#ticket), PATIENCE_MS)
    const reply = await client.call('runProgram', {
      ...this.where,
      code,
      own: !this.borrowed,
      watch,
      choice: this.series?.choice,
      ticket,
    })
    if (ticket !== this.#ticket) return false
    this.#ticket = undefined
    this.checking = this.waiting = false
    if (!reply.ok) return false
    const trace = reply.value.trace && unpackTrace(reply.value.trace)
    this.#checked = { code, verdict: { ...reply.value, trace } }
    this.attempt = trace?.attempt ?? this.attempt
    this.playback.load(trace)
    return trace !== null
  }
}
