import { test } from '@playwright/test'
import { ensureWebBuilt } from '../../scripts/project.js'

// This is a project of its own, so that only the tests that need the web build wait for it.
test('the web build is made', ensureWebBuilt)
