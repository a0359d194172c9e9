import type { Finding } from '../../../../judge/advice/finding'
import type { Node, Reading } from '../../analysis/tree'

/** Each knows one mistake that Python accepts. Several findings are other ways to mend the same thing. */
export type Check = (node: Node, reading: Reading) => Finding | Finding[] | undefined
