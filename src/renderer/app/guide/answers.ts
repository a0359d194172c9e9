import type { LanguageId } from '../../../shared/languages'

/** These are the files that the course's tests give three stars to. */
const FILES = import.meta.glob<string>('../../../../resources/answers/*', {
  query: '?raw',
  import: 'default',
  eager: true,
})

/** A built-in level's answer. Blocks are drawn from the JavaScript. */
export function answerTo(number: string, language: LanguageId): string {
  const extension = language === 'python' ? 'py' : 'js'
  return FILES[`../../../../resources/answers/${number}.${extension}`]?.trimEnd() ?? ''
}
