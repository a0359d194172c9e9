import type { MarkedPupil, PupilAddress } from '../../shared/class-calls'
import type { MarksLine } from '../../shared/class/marks'
import type { Outline } from '../../shared/class/pupils'
import type { Row } from './marking.svelte'

/** A line of the class. Its marks come once its row has been checked. */
export class Pupil implements MarksLine {
  constructor(
    readonly label: string,
    readonly address: PupilAddress,
    private readonly row: Row<MarkedPupil>,
    /** This computer's players have none. */
    readonly handIn?: {
      readonly path: string
      readonly outline: Outline
      /** The pupil's earlier hand-ins, which are not judged. */
      readonly older: readonly { readonly id: string; readonly path: string }[]
    },
  ) {}

  get file(): string {
    return this.handIn?.path ?? ''
  }

  get marks(): MarkedPupil | undefined {
    return this.row.outcome?.ok ? this.row.outcome.value : undefined
  }

  /** Why the check failed, if it did. */
  get failure(): string | undefined {
    return this.row.outcome?.ok === false ? this.row.outcome.error : undefined
  }

  get reason(): string {
    return this.failure ?? 'Not checked yet.'
  }

  /** Whether a comment that names this player or file is the pupil's. */
  owns(id: string): boolean {
    return id === this.address.id || (this.handIn?.older.some((file) => file.id === id) ?? false)
  }
}
