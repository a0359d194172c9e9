import { snippetCompletion } from '@codemirror/autocomplete'
import { javascriptLanguage, localCompletionSource } from '@codemirror/lang-javascript'
import type { PaletteWords } from './palette'
import type { TextLanguage } from './text-language'

const SHAPES: PaletteWords['shapes'] = {
  while: {
    text: 'while (‸) {\n\t\n}',
    help: 'Repeats its commands for as long as its question is true.',
  },
  if: {
    text: 'if (‸) {\n\t\n}',
    help: 'Does its commands once, and only if its question is true.',
  },
  'else if': {
    text: ' else if (‸) {\n\t\n}',
    help: 'After an if that was false, asks another question.',
  },
  else: { text: ' else {\n\t‸\n}', help: 'After an if that was false, does its commands instead.' },
  for: {
    text: 'for (let i = 0; i < ‸; i++) {\n\t\n}',
    help: 'Repeats its commands a number of times.',
  },
  function: { text: 'function ‸() {\n\t\n}', help: 'Makes a command of your own. Type its name.' },
  parameter: {
    label: 'function(n)',
    text: 'function ‸(n) {\n\t\n}',
    help: 'Makes a command of your own that is given a value, n. Type its name.',
  },
  '&&': { text: ' && ', help: 'And: joins two questions, and is true only if both are.' },
  '||': { text: ' || ', help: 'Or: joins two questions, and is true if either is.' },
  let: { text: 'let ‸ = 0;', help: 'Makes a variable, which starts at 0. Type its name.' },
  '++': { text: '‸++;', help: 'Adds 1 to a variable.' },
  return: { text: 'return ‸;', help: 'Ends your function, and hands back a value.' },
  array: {
    text: 'let list = [‸];',
    help: 'Makes a list. Type its values, with commas between them.',
  },
  'for of': {
    label: 'for…of',
    text: 'for (let item of ‸) {\n\t\n}',
    help: 'Repeats its commands for each item of an array.',
  },
  push: { text: 'list.push(‸);', help: 'Adds a value to the end of an array.' },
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
    ending: ';',
    indent: '  ',
  },
  keyOf: (name) => name,
  words: {
    statements:
      'Each command is a statement, and so is each loop, `if`, `function`, call, `let`, `++` and `return`.',
    partOfSight: 'Put a dot and a name after it to get one part.',
  },
}
