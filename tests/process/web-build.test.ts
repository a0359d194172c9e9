import { join } from 'node:path'
import { resolveConfig } from 'vite'
import { afterEach, expect, it, vi } from 'vitest'
import { ROOT } from '../support/folders'

afterEach(() => vi.unstubAllEnvs())

it.each(['development', 'test'])('makes a production web build with NODE_ENV=%s', async (name) => {
  vi.stubEnv('NODE_ENV', name)
  const { env } = await resolveConfig({ configFile: join(ROOT, 'vite.web.config.ts') }, 'build')
  expect(env).toMatchObject({ DEV: false, PROD: true })
})
