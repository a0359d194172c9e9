export const EXIT_FAILED = 1
export const EXIT_BAD_INPUT = 2

/** Bad usage or a bad file. Its message is all that the user sees. */
export class InputError extends Error {}

export function print(text: string): void {
  process.stdout.write(printable(text))
}

export function printJson(value: unknown): void {
  print(`${JSON.stringify(value)}\n`)
}

/** A complaint is one line, so a line break in a file's name or a flag cannot pass for another. */
export function complain(message: string): void {
  process.stderr.write(`turnstone: ${oneLine(message)}\n`)
}

/** Spells out control characters, so that text from a file cannot give orders to the terminal. */
export function printable(text: string): string {
  return text.replace(
    /(?!\n)[\p{Cc}\u2028-\u202E\u2066-\u2069]/gu,
    (control) => `\\u${control.charCodeAt(0).toString(16).padStart(4, '0')}`,
  )
}

/** Like `printable`, and spells out line breaks too. */
export const oneLine = (text: string): string => printable(text).replaceAll('\n', '\\n')
