import { striker } from '../../src/games/striker'
import { Engine } from '../../src/main/sandbox/engine'
import { Judge } from '../../src/main/sandbox/judge'

const judge = new Judge(new Engine())

/** The real QuickJS and rules, in this process and with no watchdog. */
export const check = (level, code, watch) =>
  judge.check(striker, { level: striker.levels[level - 1], code, watch })

export const applyFix = (code, { edits }) =>
  edits.reduceRight(
    (text, { from, to, insert }) => text.slice(0, from) + insert + text.slice(to),
    code,
  )
