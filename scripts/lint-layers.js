// The direction of imports, as docs/architecture.md draws it, and the ESLint rule that holds it.
import { dirname, relative, resolve, sep } from 'node:path'

const SOURCE = resolve(import.meta.dirname, '../src')

/** Code that serves every game knows each only through the registry. */
const ANY_GAME = ['base', 'games/kit', 'games/registry']
const JUDGE = [...ANY_GAME, 'shared', 'judge']
const HOST = [...JUDGE, 'languages', 'host']
/** A page never decides a turn, so of the rules and the contract it takes only types. */
const PAGE = ['base', 'shared/(?!contract$).*', 'renderer/bridge']
const PARTS = [...PAGE, 'renderer/ui']

/**
 * What each folder of `src` may import. The first folder that holds a file is its layer.
 * @type {Record<string, { code: string[], types?: string[] }>}
 */
const LAYERS = {
  base: { code: ['base'] },
  games: { code: ['base', 'games'] },
  shared: { code: [...ANY_GAME, 'shared'] },
  judge: { code: JUDGE },
  languages: { code: [...JUDGE, 'languages'] },
  host: { code: HOST },
  main: { code: [...HOST, 'main'] },
  web: { code: [...HOST, 'web', 'renderer/app', 'renderer/bridge'] },
  preload: { code: ['shared'] },
  'renderer/bridge': { code: PAGE, types: ['shared', 'games/kit'] },
  'renderer/ui': { code: PARTS, types: ['shared', 'games/kit'] },
  'renderer/classroom': { code: [...PARTS, 'renderer/classroom'], types: ['shared', 'games/kit'] },
  'renderer/workbench': {
    code: [...PARTS, 'renderer/classroom', 'renderer/workbench'],
    types: ['shared', 'games/kit'],
  },
  'renderer/games': {
    code: [...PARTS, 'renderer/games', 'games/\\w+/words'],
    types: ['shared', 'games'],
  },
  'renderer/app': { code: [...PAGE, 'renderer'], types: ['shared', 'games/kit'] },
}

/** @param {string} file */
const inSource = (file) => relative(SOURCE, file).replaceAll(sep, '/')

/**
 * @param {string} path
 * @param {string[]} folders
 */
const isInside = (path, folders) => folders.some((one) => new RegExp(`^${one}($|[/?])`).test(path))

/** @type {import('eslint').Rule.RuleModule} */
export const layers = {
  create(context) {
    const name = Object.keys(LAYERS).find((one) => isInside(inSource(context.filename), [one]))
    const layer = LAYERS[name ?? '']
    if (!layer) return {}
    const { code, types = [] } = layer

    /** @param {import('estree').Node & { source?: import('estree').Node | null, importKind?: string, exportKind?: string }} node */
    function check(node) {
      const written = node.source?.type === 'Literal' ? String(node.source.value) : ''
      if (!written.startsWith('.')) return
      const path = inSource(resolve(dirname(context.filename), written))
      const isType = (node.importKind ?? node.exportKind) === 'type'
      if (path.startsWith('..') || isInside(path, isType ? [...code, ...types] : code)) return
      const what = isInside(path, types) ? 'may take only types from' : 'may not import'
      context.report({ node, message: `${name ?? ''} ${what} ${path}.` })
    }

    return {
      ImportDeclaration: check,
      ImportExpression: check,
      ExportAllDeclaration: check,
      ExportNamedDeclaration: check,
    }
  },
}
