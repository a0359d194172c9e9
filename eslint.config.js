import js from '@eslint/js'
import svelte from 'eslint-plugin-svelte'
import { defineConfig, globalIgnores } from 'eslint/config'
import globals from 'globals'
import ts from 'typescript-eslint'
import { layers } from './scripts/lint-layers.js'

const TESTS = ['**/*.test.ts', 'tests/**', 'bench/**', 'vitest.config.ts', 'playwright.config.ts']

const NO_ELECTRON = {
  regex: '^electron($|/)',
  message: 'Only main/electron and the preload use Electron.',
}
const NO_NODE = { regex: '^node:', message: 'This layer also runs where there is no Node.' }

/** Which packages a folder may not use. `scripts/lint-layers.js` says which folders it may. */
const without = (files, ...patterns) => ({
  files,
  ignores: TESTS,
  rules: { 'no-restricted-imports': ['error', { patterns }] },
})

export default defineConfig(
  globalIgnores([
    'out',
    'dist',
    'test-results',
    '.dev-data',
    'tests/fixtures',
    'resources/answers',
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
    // Blocks take a few of JavaScript's many kinds of node, and each writer a few kinds of block.
    files: ['src/renderer/*/blocks/{read,write}*.ts'],
    rules: {
      '@typescript-eslint/switch-exhaustiveness-check': [
        'error',
        { considerDefaultExhaustiveForUnions: true },
      ],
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

  {
    files: ['src/**'],
    ignores: TESTS,
    plugins: { turnstone: { rules: { layers } } },
    rules: { 'turnstone/layers': 'error' },
  },
  without(['src/**'], NO_ELECTRON, NO_NODE),
  without(['src/main/**'], NO_ELECTRON),
  without(['src/main/electron/**']),
  without(['src/preload/**'], NO_NODE),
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
    files: ['src/languages/**'],
    ignores: TESTS,
    rules: {
      'no-restricted-properties': [
        'error',
        ...['compile', 'instantiate'].map((property) => ({
          object: 'WebAssembly',
          property,
          message:
            'Node can crash if the worker is stopped meanwhile (nodejs/node#56236). Use the constructors.',
        })),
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
