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

/** Checks the `format` number that every file carries, before anything else in it is trusted. */
export function formatFault(contents: unknown, supported: number): FileFault | undefined {
  const format = isRecord(contents) ? contents.format : undefined
  if (format === supported) return undefined
  if (typeof format === 'number' && format > supported) return newerFault(`format ${format}`)
  if (format === String(supported)) {
    return { kind: 'damaged', message: `Numbers have no quotes: write "format": ${supported}.` }
  }
  return { kind: 'damaged', message: `It must be a JSON object with "format": ${supported}.` }
}

export function isRecord(value: unknown): value is Record<string, unknown> {
  return typeof value === 'object' && value !== null && !Array.isArray(value)
}
