import { snippetCompletion } from '@codemirror/autocomplete'
import { javascriptLanguage, localCompletionSource } from '@codemirror/lang-javascript'
import type { PaletteWords } from '../palette-chips'
import type { TextLanguage } from '../text-language'
import * as lineEdits from './line-edits'
import { insertion } from './palette-edits'

const SHAPES: PaletteWords['shapes'] = {
  while: { help: 'Repeats its commands for as long as its question is true.' },
  if: { help: 'Does its commands once, and only if its question is true.' },
  'else if': { help: 'After an if that was false, asks another question.' },
  else: { help: 'After an if that was false, does its commands instead.' },
  for: { help: 'Repeats its commands a number of times. Type the number, or click +1 and −1.' },
  function: { help: 'Makes a command of your own. Type its name.' },
  parameter: {
    label: 'function(n)',
    help: 'Makes a command of your own that is given a value, n. Type its name.',
  },
  '&&': { help: 'And: joins two questions, and is true only if both are.' },
  '||': { help: 'Or: joins two questions, and is true if either is.' },
  let: { help: 'Makes a variable, which starts at 0. Type its name.' },
  '++': { help: 'Adds 1 to a variable.' },
  return: { help: 'Ends your function, and hands back a value.' },
  array: { help: 'Makes a list. Type its values, with commas between them.' },
  'for of': { label: 'for…of', help: 'Repeats its commands for each item of an array.' },
  push: { help: 'Adds a value to the end of an array.' },
}

export const javascript: TextLanguage = {
  extension: [
    // A } that appeared on a line of its own would be doubled by anyone copying from a page.
    javascriptLanguage.data.of({ closeBrackets: { brackets: ['(', '[', '"', "'"] } }),
    javascriptLanguage,
  ],
  completion: {
    shapes: [
      snippetCompletion('while (${}) {\n\t${}\n}', { label: 'while' }),
      snippetCompletion('if (${}) {\n\t${}\n}', { label: 'if' }),
      snippetCompletion('for (let i = 0; i < ${1:3}; i++) {\n\t${2}\n}', { label: 'for' }),
      snippetCompletion('function ${}() {\n\t${}\n}', { label: 'function' }),
    ],
    ownWords: ['LineComment', 'BlockComment', 'String', 'TemplateString', 'VariableDefinition'],
    ownNames: localCompletionSource,
  },
  palette: {
    shapes: SHAPES,
    not: 'The ! means “not”, and turns the answer round.',
    own: {
      functions: /^[ \t]*function +([\p{L}_$][\p{L}\d_$]{0,23}) *\( *(\)?)/gmu,
      counts: /^[ \t]*let +([\p{L}_$][\p{L}\d_$]{0,23}) *= *\d/gmu,
      lists: /^[ \t]*(?:let|const) +([\p{L}_$][\p{L}\d_$]{0,23}) *= *\[/gmu,
    },
  },
  insertion,
  lineEdits,
  keyOf: (name) => name,
  words: {
    nextLine: 'Go down a line, or out of the curly brackets',
    moveLineDown: 'Move this line down, or out of the curly brackets',
    statements:
      'Each command is a statement, and so is each loop, `if`, `function`, call, `let`, `++` and `return`.',
    partOfSight: 'Put a dot and a name after it to get one part.',
  },
}
