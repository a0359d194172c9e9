import { legacyHookDecode } from '@exodus/bytes/encoding-lite.js'
import { FILE_HEAD_BYTES, FILE_KINDS } from '../files'

/** What pupils hand in, by design or by mistake. */
export type HandInKind =
  | 'program'
  | 'profile'
  | 'replay'
  | 'pack'
  | 'comments'
  | 'zip'
  | 'archive'
  | 'rich-text'
  | 'document'
  | 'pdf'
  | 'web-page'
  | 'link'
  | 'picture'
  | 'recording'
  | 'notebook'
  | 'other-language'
  | 'data'
  | 'binary'

type Signs = readonly (readonly [HandInKind, RegExp])[]

const ending = (endings: string) => new RegExp(`\\.(${endings})$`, 'i')

const NAMES: Signs = [
  ['profile', ending(FILE_KINDS.profile.extension)],
  ['replay', ending(`${FILE_KINDS.replay.extension}|jsonl`)],
  ['pack', ending(FILE_KINDS.pack.extension)],
  ['comments', ending(FILE_KINDS.comments.extension)],
  ['zip', ending('zip')],
  ['archive', ending('rar|7z|tar|tar\\.gz|tgz')],
  ['rich-text', ending('rtf')],
  ['document', ending('docx?|odt|pages|pptx?|odp|xlsx?|ods|numbers|one')],
  ['pdf', ending('pdf')],
  ['web-page', ending('html?|mht(ml)?')],
  ['link', ending('gdoc|gsheet|gslides|url|webloc|lnk')],
  ['picture', ending('png|jpe?g|gif|bmp|webp|hei[cf]|tiff?|svg')],
  ['recording', ending('mp4|mov|webm|avi|mkv|mp3|m4a|wav')],
  ['notebook', ending('ipynb')],
  ['other-language', ending('java|cpp|cs|css|sb[23]')],
  ['data', ending('json|csv|xml|md')],
]

/** Matched against a file's first bytes in hexadecimal. Each format fixes how its files begin. */
const SIGNATURES: Signs = [
  ['zip', /^504b(0304|0506|0708)/],
  ['profile', /^1f8b/],
  ['archive', /^(526172211a|377abcaf)/],
  ['document', /^d0cf11e0/],
  ['picture', /^(89504e47|ffd8ff|47494638)/],
]

/** No program begins in any of these ways. */
const OPENINGS: Signs = [
  ['rich-text', /^\{\\rtf/],
  ['pdf', /^%PDF-/],
  ['web-page', /^<(!doctype html|html|head|body|meta|div|p|pre|script)\b/i],
  ['link', /^(\[InternetShortcut\]|https?:\/\/\S+\s*$|\{\s*"[^]*"doc_id"\s*:)/],
  ['profile', /^\{\s*(?=")[^]*"files"\s*:\s*\{/],
  ['replay', /^\{\s*(?=")[^]*"rules"\s*:\s*\d/],
  ['data', /^(\{\s*"[^"]*"\s*:|<\?xml)/],
]

const match = (signs: Signs, text: string): HandInKind | undefined =>
  signs.find(([, pattern]) => pattern.test(text))?.[0]

export const kindByName = (name: string): HandInKind | undefined => match(NAMES, name)

/** What a file is. Its contents count for more than its name, and any other text is a program. */
export function identify(name: string, bytes: Uint8Array): HandInKind {
  const named = kindByName(name)
  const hex = Array.from(bytes.subarray(0, 8), (byte) => byte.toString(16).padStart(2, '0'))
  const signed = match(SIGNATURES, hex.join(''))
  // Other formats are packed as a zip or a profile is, and only their names tell them apart.
  if (signed === 'zip' && (named === 'document' || named === 'other-language')) return named
  if (signed === 'profile' && named === 'archive') return named
  if (signed) return signed

  const head = legacyHookDecode(bytes.subarray(0, FILE_HEAD_BYTES)).trimStart()
  const opened = match(OPENINGS, head)
  if (opened && opened !== 'data') return opened
  // Zeros after the end of a text are only padding.
  return named ?? opened ?? (/\0[^\0\s]/.test(head) ? 'binary' : 'program')
}

/** Word, LibreOffice and Pages save a document as a zip, which holds one of these. */
export const isPartOfDocument = (entry: string): boolean =>
  ['[Content_Types].xml', 'META-INF/manifest.xml', 'Index/Document.iwa'].includes(entry)
