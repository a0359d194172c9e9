// Blocks are kept and judged as JavaScript. This has the marks that such a program may hold, and
// puts the JavaScript in lessons and messages into the words that are on the blocks.

/** It stands where a block has an empty space. */
export const EMPTY_SPACE = '__'
/** It is the question of an `if` that is written only because an `else` has none above it. */
export const MISSING_IF = '__if'

/** Such as `move right` for `moveRight`. */
export const commandWords = (name: string): string =>
  name.replace(/(?<=[a-z\d])[A-Z]/g, (capital) => ` ${capital.toLowerCase()}`)

type Rule = readonly [RegExp, string]

const CODE: readonly Rule[] = [
  [/^for \(let \w+ = 0; \w+ < (.+); \w+\+\+\)/, 'repeat $1 times'],
  [/^for \(let (\w+) of (.+)\)/, 'for each $1 in $2'],
  [/^for…of$/, 'for each'],
  [/^for$/, 'repeat'],
  [/^function (\w+)\((.+)\)/, 'define $1 with $2'],
  [/^function\b/, 'define'],
  [/^(?:let |const |var )?(\w+) = /, 'set $1 to '],
  [/^let$/, 'set'],
  [/^(\w+)\+\+/, 'change $1 by 1'],
  [/^\+\+$/, 'change'],
  [/^(\w+)\.push\((.+)\)/, 'add $2 to $1'],
  [/^push$/, 'add'],
  [/^array$/, 'list'],
  [/console\.log/, 'print'],
  [/&&/g, 'and'],
  [/\|\|/g, 'or'],
  [/!==?/g, '≠'],
  [/===?/g, '='],
  [/!/g, 'not '],
  [/[()";{}]/g, ' '],
  [/ +/g, ' '],
]

const WORDS: readonly Rule[] = [
  [/between `\{` and `\}`/g, 'inside it'],
  [/after the `\}`/g, 'underneath'],
  [/(?:between|in) (its|these|the) round brackets/g, 'in its space'],
  [/, each on its own line/g, ''],
  [/\b([Tt]he|A|a) (loop|`\w+`) on line \d+/g, '$1 $2'],
  [/\b(this|This|These|these|That|that) line(s?)\b/g, '$1 block$2'],
  [/To begin, click a command, or type one such as/, 'To begin, drag in a block such as'],
  [/\bClick (?=`)/g, 'Use '],
  [/\b([Aa])n array\b/g, '$1 list'],
  [/\barray\b/g, 'list'],
  [/^Repeat with (?=a `for`)/, 'Use '],
]

const rewrite = (text: string, rules: readonly Rule[]) =>
  rules.reduce((words, [pattern, ours]) => words.replace(pattern, ours), text)

/** In the text, code stands between backticks. */
export function proseInBlocks(text: string): string {
  const parts = rewrite(text, WORDS).split('`')
  return parts
    .map((part, index) => (index % 2 ? commandWords(rewrite(part, CODE)).trim() || part : part))
    .join('`')
}
