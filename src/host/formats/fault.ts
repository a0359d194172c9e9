/** Why a file cannot be used. A newer file is not damaged, and must be left as it is. */
export interface FileFault {
  readonly kind: 'damaged' | 'newer'
  readonly message: string
  /** Counted from 1. */
  readonly line?: number
  readonly column?: number
}

export function describeFault(file: string, { message, line, column }: FileFault): string {
  const place = [file, line && `line ${line}`, column && `column ${column}`]
  return `${place.filter(Boolean).join(', ')}: ${message}`
}

export function newerFault(what: string): FileFault {
  return { kind: 'newer', message: `It was made by a newer Turnstone (${what}).` }
}

export function isRecord(value: unknown): value is Record<string, unknown> {
  return typeof value === 'object' && value !== null && !Array.isArray(value)
}
