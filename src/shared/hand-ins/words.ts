import { counted } from '../../base/words'
import type { HandInKind } from './identify'
import { CLASS_LIMITS } from './limits'

/** What a teacher has asked the class for. */
export type Wanted = 'program' | 'profile' | 'either'

const ASK_FOR = {
  program: 'Ask for the .js or .py file that Save… makes in the editor.',
  profile: 'Ask for the file that Hand in makes, above the code.',
}
const COPY_OUT = 'Copy the code into a plain .js or .py file.'
const UNPACK = 'Unpack it, and check the folder.'

/** It is never added from among pupils' files, where it could be an easier copy of the teacher's. */
const PACK_AMONG_HAND_INS =
  'It is a pack of levels, not a hand-in. To use it, drop it on the window by itself, or give it to --pack.'

/** `what` follows "It is". `toProgram` says how to get a program from it, where the teacher can. */
const KINDS: Record<HandInKind, { readonly what: string; readonly toProgram?: string }> = {
  program: { what: 'a program or other text' },
  profile: { what: 'a profile', toProgram: 'Give it to turnstone class, or open it in The class.' },
  replay: { what: 'a replay of a game' },
  pack: { what: 'a pack of levels' },
  comments: { what: 'a file of a teacher’s comments' },
  zip: { what: 'a zip', toProgram: UNPACK },
  archive: { what: 'an archive other than a zip', toProgram: UNPACK },
  'rich-text': { what: 'rich text (RTF)', toProgram: COPY_OUT },
  document: { what: 'a Word or other office document', toProgram: COPY_OUT },
  pdf: { what: 'a PDF', toProgram: COPY_OUT },
  'web-page': { what: 'a web page (HTML)', toProgram: COPY_OUT },
  link: {
    what: 'a link to Google Docs or another place',
    toProgram: 'Follow it, and copy the code into a plain .js or .py file.',
  },
  picture: { what: 'a picture' },
  recording: { what: 'a video or a sound recording' },
  notebook: { what: 'a Jupyter notebook', toProgram: COPY_OUT },
  'other-language': { what: 'a file in another language' },
  data: {
    what: 'a file of notes or data',
    toProgram: 'If it holds one, rename it to end in .js or .py.',
  },
  binary: {
    what: 'something other than plain text',
    toProgram: 'If it holds one, save it again as a plain .js or .py file, in UTF-8.',
  },
}

/** Says what a file is, and what to do about it. */
export function describeUnwanted(kind: HandInKind, wanted: Wanted): string {
  const { what, toProgram = ASK_FOR.program } = KINDS[kind]
  if (kind === 'pack' && wanted !== 'program') return PACK_AMONG_HAND_INS
  const mayHoldCode = wanted === 'either' && KINDS[kind].toProgram !== undefined
  if (wanted === 'program' || mayHoldCode) return `It is ${what}, not a program. ${toProgram}`
  return `It is ${what}, not a profile. ${kind === 'archive' ? UNPACK : ASK_FOR.profile}`
}

export const PROBLEMS = {
  emptyFolder: 'It is an empty folder. Ask the pupil to hand in their work.',
  emptyZip: 'It is an empty zip. Ask the pupil to hand in their work.',
  damagedZip: 'It is a zip that is cut short or damaged. Download it again, or ask for a new one.',
  damagedEntry: 'It is damaged inside its zip. Download the zip again, or ask for a new one.',
  wrongSize: `It is larger than its zip says, so it could pass the limit of ${CLASS_LIMITS.megabytes} MB, and was not unpacked. Download the zip again, or ask for a new one.`,
  encrypted: 'It is encrypted. Unpack its zip with the password, and check the folder.',
  unknownPacking: 'It is packed in an unusual way. Unpack its zip, and check the folder.',
  deepZip: `It is a zip within zips, of which ${CLASS_LIMITS.zipDepth} are opened at most. ${UNPACK}`,
} as const

/** Accounts, in the totals, for the files that got a reason in place of a mark. */
export const describeUnmarked = (files: number): string =>
  `${counted(files, 'hand-in')} could not be checked.`

export const describeRepeats = (files: number): string =>
  files === 1
    ? 'One file was in the table already.'
    : `${counted(files, 'file')} were in the table already.`

/** A page is given only the files of a folder that is chosen. */
export const PICKED_FOLDER = 'To list pupils’ empty folders too, drop the folder here.'
