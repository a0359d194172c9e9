import { snippetCompletion } from '@codemirror/autocomplete'
import { localCompletionSource, pythonLanguage } from '@codemirror/lang-python'
import { indentUnit } from '@codemirror/language'
import { snakeCase } from '../../../shared/python-spelling'
import type { PaletteWords } from './palette'
import type { TextLanguage } from './text-language'

const INDENT = '    '

const SHAPES: PaletteWords['shapes'] = {
  while: {
    text: 'while ‸:\n\t',
    help: 'Repeats the indented commands under it for as long as its question is true.',
  },
  if: {
    text: 'if ‸:\n\t',
    help: 'Does the indented commands under it once, and only if its question is true.',
  },
  'else if': {
    label: 'elif',
    text: 'elif ‸:\n\t',
    help: 'After an if that was false, asks another question.',
  },
  else: { text: 'else:\n\t', help: 'After an if that was false, does its commands instead.' },
  for: { text: 'for i in range(‸):\n\t', help: 'Repeats its commands a number of times.' },
  function: {
    label: 'def',
    text: 'def ‸():\n\t',
    help: 'Makes a command of your own. Type its name.',
  },
  parameter: {
    label: 'def(n)',
    text: 'def ‸(n):\n\t',
    help: 'Makes a command of your own that is given a value, n. Type its name.',
  },
  '&&': { label: 'and', text: ' and ', help: 'Joins two questions, and is true only if both are.' },
  '||': { label: 'or', text: ' or ', help: 'Joins two questions, and is true if either is.' },
  let: {
    label: 'variable',
    text: '‸ = 0',
    help: 'Makes a variable, which starts at 0. Type its name.',
  },
  '++': { label: '+= 1', text: '‸ += 1', help: 'Adds 1 to a variable.' },
  return: { text: 'return ‸', help: 'Ends your function, and hands back a value.' },
  array: {
    label: 'list',
    text: 'items = [‸]',
    help: 'Makes a list. Type its values, with commas between them.',
  },
  'for of': {
    label: 'for…in',
    text: 'for item in ‸:\n\t',
    help: 'Repeats its commands for each item of a list.',
  },
  push: { label: 'append', text: 'items.append(‸)', help: 'Adds a value to the end of a list.' },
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
    ending: '',
    indent: INDENT,
  },
  keyOf: (name) => `"${snakeCase(name)}"`,
  words: {
    statements:
      'Each command is a statement, and so is each loop, `if`, `def`, call, `=`, `+=` and `return`.',
    partOfSight: 'To get one part, put its name after it, in quotes and square brackets.',
  },
}
