import { defineConfig, globalIgnores } from 'eslint/config'
import ts from 'typescript-eslint'
import full from './eslint.config.js'

// Working out the types a second time, after tsc and svelte-check, trebles ESLint's time.
// So `npm test` uses this, and `npm run test:slow` the full one.
export default defineConfig(full, globalIgnores(['examples']), ts.configs.disableTypeChecked)
