import { expect, it } from 'vitest'
import { featuresOf } from './measure'
import { parseProgram } from './parse'
import { Tree } from './tree'

const features = (code) => [...featuresOf(new Tree(parseProgram(code).value, code))]
const times = (count, body, i = 'i') => `for (let ${i} = 0; ${i} < ${count}; ${i}++) { ${body} }`

it.each([
  ['for', times(3, 'go()')],
  ['for', 'for (let i = 3; i > 0; i--) go()'],
  ['for', `let n = 0; ${times(3, 'n++')} go(n)`],
  ['nested loop', times(2, times(3, 'go()', 'j'))],
  ['nested loop', times(2, 'while (ask()) go()')],
  ['nested loop', `function run() { while (ask()) go() } ${times(2, 'run()')}`],
  ['function', 'hop(); function hop() { go() }'],
  ['function', 'const hop = () => go(); hop()'],
  ['function', 'function inner() { go() } function outer() { inner() } outer()'],
  ['parameter', `function run(n) { ${times('n', 'go()')} } run(2)`],
  ['parameter', 'function run(n) { while (n > 0) { go(); n-- } } run(2)'],
  ['parameter', 'function run(n = 1) { go(n) } run(2)'],
  ['parameter', 'function run(n) { go(n) } [1, 2].forEach(run)'],
  ['&&', 'if (ask() && !ask()) go()'],
  ['||', 'function shut() { return a() || b() } while (shut()) go()'],
  ['||', 'while (true) { if (a() || b()) break; go() }'],
  ['let', 'const n = ask(); if (n) go()'],
  ['++', `let n = 0; while (ask()) n++; ${times('n', 'go()')}`],
  ['++', 'let n = 0; if (ask()) n = n + 1; if (n > 0) go()'],
  ['++', 'let n = 0; function count() { n += 1 } count(); go(n)'],
  ['return', 'function best() { return 7 } go(best())'],
  ['return', 'function best() { return 7 } let n = best(); if (n > 1) go()'],
  ['return', 'const best = () => 7; go(best())'],
  ['array', 'for (const n of [1, 2]) go(n)'],
  ['array', `const all = ask(); ${times('all.length', 'go(all[i])')}`],
  ['array', 'ask().forEach((n) => go(n))'],
  ['push', 'let all = []; all.push(ask()); go(all[0])'],
  ['wait in while', 'while (ask()) wait()'],
  ['wait in while', 'function rest() { wait() } while (ask()) rest()'],
  ['wait in while', 'const nap = () => wait(); function rest() { nap() } do rest(); while (ask())'],
  ['ask in while', 'function shut() { return ask() } while (shut()) go()'],
  ['go in for', `function hop() { go() } ${times(2, 'hop()')}`],
  ['wait in function', 'function rest() { wait() } rest()'],
])('finds %s in %j', (idea, code) => {
  expect(features(code)).toContain(idea)
})

it.each([
  ['for', `${times(3, '')} go()`],
  ['for', times(1, 'go()')],
  ['for', times(3, 'console.log(i)')],
  ['for', `let n = 0; ${times(3, 'n++')} go()`],
  ['for', `if (false) ${times(3, 'go()')}`],
  ['for', `go(); return; ${times(3, 'go()')}`],
  ['nested loop', times(2, `go(); ${times(3, '', 'j')}`)],
  ['nested loop', times(2, 'go(); while (ask()) {}')],
  ['nested loop', times(1, times(3, 'go()', 'j'))],
  ['nested loop', times(2, 'go()') + times(2, 'go()')],
  ['function', 'function hop() { go() } go()'],
  ['function', 'function hop() { go(); hop() } go()'],
  ['function', 'function inner() { go() } function outer() { inner() } go()'],
  ['function', 'function hop() {} hop(); go()'],
  ['function', 'function hop() { go() } hop; go()'],
  ['parameter', 'function run(n) { go() } run(2)'],
  ['parameter', 'function run(n) { n; console.log(n); let m = n; go() } run(2)'],
  ['parameter', 'function run(n) { go(n) } run()'],
  ['parameter', 'function idle(m) {} function run(n) { idle(n); go() } run(2)'],
  ['&&', 'if (ask() && true) go()'],
  ['&&', 'if (ask() && ask()) go()'],
  ['&&', 'if (a() && b()) {} go()'],
  ['||', 'let shut = a() || b(); go()'],
  ['let', 'let n = 0; go()'],
  ['let', times(3, 'go()')],
  ['++', 'let n = 0; while (ask()) { go(); n++ }'],
  ['++', 'let n = 0; n = n + 1; console.log(n); go()'],
  ['++', times(3, 'go()')],
  ['return', 'function hop() { go(); return 7 } hop()'],
  ['return', 'function hop() { go(); return 7 } let n = hop()'],
  ['return', 'function hop() { go(); return } if (hop()) go()'],
  ['array', 'let all = [1, 2]; go()'],
  ['array', 'for (const n of [1, 2]) go()'],
  ['array', 'function array() { go() } array()'],
  ['push', 'let all = []; all.push(ask()); go()'],
  ['wait in while', 'function rest() { wait() } rest(); while (ask()) go()'],
  ['wait in while', 'function rest() { wait() } rest(); while (ask()) rest'],
  ['wait in while', 'function rest() { while (ask()) wait() } go()'],
])('does not take a dead %s in %j', (idea, code) => {
  expect(features(code)).not.toContain(idea)
})

it('follows a chain of calls that is too long for recursion', () => {
  const chain = Array.from({ length: 3000 }, (_, n) => `function f${n}(a){return f${n + 1}(a)}`)
  expect(features(`${chain.join('')}function f3000(a){return a}go(f0(1))`)).toEqual(
    expect.arrayContaining(['function', 'parameter', 'return']),
  )
})
