import js from '@eslint/js'
import svelte from 'eslint-plugin-svelte'
import { defineConfig, globalIgnores } from 'eslint/config'
import globals from 'globals'
import ts from 'typescript-eslint'

const TESTS = ['**/*.test.ts', 'tests/**', 'bench/**', 'vitest.config.ts', 'playwright.config.ts']

const NO_ELECTRON = {
  regex: '^electron($|/)',
  message: 'Only main/electron and the preload use Electron.',
}
const NO_NODE = { regex: '^node:', message: 'This layer also runs where there is no Node.' }
const notFrom = (...layers) => ({
  regex: `(^|/)\\.\\./(${layers.join('|')})($|/)`,
  message: 'Imports point one way: games ← shared ← main, preload, renderer.',
})
const NO_GAME_BY_NAME = {
  regex: '/games/(?!kit/|registry$)',
  message: 'The host and the shells know a game only through the registry.',
}

/** The layers of docs/architecture.md. */
const layer = (files, ...patterns) => ({
  files,
  ignores: TESTS,
  rules: { '@typescript-eslint/no-restricted-imports': ['error', { patterns }] },
})

const RENDERER = [
  NO_ELECTRON,
  NO_NODE,
  notFrom('main', 'preload'),
  {
    regex: '/games/(?!\\w+/words$)|/shared/contract$',
    allowTypeImports: true,
    message: 'The renderer takes only types and wording. It never decides a turn.',
  },
]

export default defineConfig(
  globalIgnores([
    'out',
    'dist',
    'test-results',
    '.dev-data',
    'tests/fixtures',
    'electron.vite.config.ts.*.mjs',
  ]),
  js.configs.recommended,
  ts.configs.strictTypeChecked,
  svelte.configs.recommended,
  svelte.configs.prettier,
  {
    languageOptions: {
      globals: { ...globals.node, ...globals.browser },
      parserOptions: { projectService: true, extraFileExtensions: ['.svelte'] },
    },
    rules: {
      eqeqeq: 'error',
      '@typescript-eslint/no-confusing-void-expression': 'off',
      '@typescript-eslint/restrict-template-expressions': ['error', { allowNumber: true }],
      '@typescript-eslint/switch-exhaustiveness-check': 'error',
    },
  },
  {
    files: ['**/*.svelte', '**/*.svelte.ts'],
    languageOptions: { parserOptions: { parser: ts.parser } },
  },
  {
    // ESLint cannot see the types of components' props. svelte-check can, and checks them.
    files: ['**/*.svelte'],
    rules: {
      '@typescript-eslint/no-unsafe-argument': 'off',
      '@typescript-eslint/no-unsafe-assignment': 'off',
      '@typescript-eslint/no-unsafe-member-access': 'off',
      '@typescript-eslint/no-unnecessary-type-arguments': 'off',
    },
  },
  { files: [...TESTS, 'eslint.config.js'], extends: [ts.configs.disableTypeChecked] },

  layer(['src/games/**'], NO_ELECTRON, NO_NODE, notFrom('shared', 'main', 'preload', 'renderer')),
  layer(
    ['src/shared/**'],
    NO_ELECTRON,
    NO_NODE,
    NO_GAME_BY_NAME,
    notFrom('main', 'preload', 'renderer'),
  ),
  layer(['src/main/**'], NO_ELECTRON, NO_GAME_BY_NAME, notFrom('preload', 'renderer')),
  layer(['src/main/electron/**'], NO_GAME_BY_NAME, notFrom('preload', 'renderer')),
  layer(['src/preload/**'], NO_NODE, NO_GAME_BY_NAME, notFrom('main', 'renderer')),
  layer(['src/renderer/**'], ...RENDERER),
  layer(
    ['src/renderer/{bridge,class,common,history,input,players,settings,shell,sound,workbench}/**'],
    ...RENDERER,
    NO_GAME_BY_NAME,
  ),
  {
    files: ['src/games/**'],
    ignores: TESTS,
    rules: {
      'no-restricted-globals': [
        'error',
        'Date',
        'performance',
        'process',
        'crypto',
        'console',
        'setTimeout',
        'setInterval',
        'fetch',
        'window',
        'document',
      ],
      'no-restricted-properties': [
        'error',
        { object: 'Math', property: 'random', message: 'Use the dice.' },
      ],
    },
  },
  {
    files: ['src/main/**', 'scripts/**'],
    ignores: TESTS,
    rules: {
      'no-restricted-syntax': [
        'error',
        {
          selector: 'Identifier[name="rmSync"]',
          message:
            'On Windows, Node 23.0 to 24.13.0 mishandles its paths that are not ASCII (nodejs/node#56049).',
        },
      ],
    },
  },
  {
    files: ['src/renderer/**'],
    rules: {
      'no-restricted-globals': [
        'error',
        'localStorage',
        'sessionStorage',
        'alert',
        'confirm',
        'prompt',
      ],
    },
  },
)
