import fc from 'fast-check'

// A property that fails does so on every run, and on every machine.
fc.configureGlobal({ seed: 1, numRuns: 300 })
