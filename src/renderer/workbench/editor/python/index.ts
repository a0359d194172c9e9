import { snippetCompletion } from '@codemirror/autocomplete'
import { localCompletionSource, pythonLanguage } from '@codemirror/lang-python'
import { indentUnit } from '@codemirror/language'
import { snakeCase } from '../../../../shared/python-spelling'
import type { PaletteWords } from '../palette-chips'
import type { TextLanguage } from '../text-language'
import { INDENT } from './blocks'
import * as lineEdits from './line-edits'
import { insertion } from './palette-edits'

const SHAPES: PaletteWords['shapes'] = {
  while: { help: 'Repeats the indented commands under it for as long as its question is true.' },
  if: { help: 'Does the indented commands under it once, and only if its question is true.' },
  'else if': { label: 'elif', help: 'After an if that was false, asks another question.' },
  else: { help: 'After an if that was false, does its commands instead.' },
  for: { help: 'Repeats its commands a number of times. Type the number, or click +1 and −1.' },
  function: { label: 'def', help: 'Makes a command of your own. Type its name.' },
  parameter: {
    label: 'def(n)',
    help: 'Makes a command of your own that is given a value, n. Type its name.',
  },
  '&&': { label: 'and', help: 'Joins two questions, and is true only if both are.' },
  '||': { label: 'or', help: 'Joins two questions, and is true if either is.' },
  let: { label: 'variable', help: 'Makes a variable, which starts at 0. Type its name.' },
  '++': { label: '+= 1', help: 'Adds 1 to a variable.' },
  return: { help: 'Ends your function, and hands back a value.' },
  array: { label: 'list', help: 'Makes a list. Type its values, with commas between them.' },
  'for of': { label: 'for…in', help: 'Repeats its commands for each item of a list.' },
  push: { label: 'append', help: 'Adds a value to the end of a list.' },
}

export const python: TextLanguage = {
  extension: [pythonLanguage, indentUnit.of(INDENT)],
  completion: {
    shapes: [
      snippetCompletion('while ${}:\n\t${}', { label: 'while' }),
      snippetCompletion('if ${}:\n\t${}', { label: 'if' }),
      snippetCompletion('for i in range(${1:3}):\n\t${2}', { label: 'for' }),
      snippetCompletion('def ${}():\n\t${}', { label: 'def' }),
    ],
    ownWords: ['Comment', 'String', 'FormatString', 'ParamList'],
    ownNames: localCompletionSource,
  },
  palette: {
    shapes: SHAPES,
    not: 'The word not turns the answer round.',
    own: {
      functions: /^[ \t]*def +([\p{L}_][\p{L}\d_]{0,23}) *\( *(\)?)/gmu,
      counts: /^[ \t]*([\p{L}_][\p{L}\d_]{0,23}) *= *\d/gmu,
      lists: /^[ \t]*([\p{L}_][\p{L}\d_]{0,23}) *= *\[/gmu,
    },
  },
  insertion,
  lineEdits,
  keyOf: (name) => `"${snakeCase(name)}"`,
  words: {
    nextLine: 'Go down a line, or out of the indented block',
    moveLineDown: 'Move this line down, or out of the indented block',
    statements:
      'Each command is a statement, and so is each loop, `if`, `def`, call, `=`, `+=` and `return`.',
    partOfSight: 'To get one part, put its name after it, in quotes and square brackets.',
  },
}
