import { describe, expect, it } from 'vitest'
import { ENCODINGS } from '../../../tests/support/encodings'
import { WORD_DOCUMENT } from '../../../tests/support/hand-ins'
import { decodeClassList, namesIn, readClassList } from './class-list'

function names(text) {
  const { value, error } = readClassList(text)
  return error ?? namesIn(value, value.nameColumns)
}

describe('a class list', () => {
  it.each([
    ['one name to a line', 'Ana Li\n\n  Zoë   Ng \n'],
    ['one column with a heading', 'Name\n-----\nAna Li\nZoë Ng'],
    ['cells pasted from a spreadsheet', '1\tAna\tLi\t7B\n2\tZoë\tNg\t7B'],
    ['the surname first', 'Surname,Forename,Form\nLi,Ana,7B\nNg,Zoë,7B'],
    ['semicolons', 'Vorname;Name;Note\nAna;Li;1,5\nZoë;Ng;2,0'],
    ['a title and empty rows', 'Class 7B, spring\n\nID;Student name\n1;Ana Li\n;\n2;Zoë Ng'],
    ['a separator that is named', 'sep=;\nAna;Li\nZoë;Ng'],
    ['addresses', 'a@example.org,Ana Li\nz@example.org,"Zoë\nNg"'],
    ['headings that come again', 'Name\nAna Li\nName\nZoë Ng'],
  ])('may have %s', (_, text) => {
    expect(names(text)).toEqual(['Ana Li', 'Zoë Ng'])
  })

  it('keeps a quoted name whole', () => {
    expect(names('Pupil,Age\n"Li, Ana",12\n"O""Neil",12')).toEqual(['Li, Ana', 'O"Neil'])
  })

  it.each([
    ['Ana\n"Ben\nCy', 'Line 2 has a quotation mark that is never closed.'],
    ['Ana\n'.repeat(2000), 'A class list may have 1,000 names at most.'],
    ['a'.repeat(2 ** 20 + 1), 'A class list may be 1 MB at most.'],
  ])('is refused with its cause (%#)', (text, message) => {
    expect(names(text)).toBe(message)
  })

  it('opens in each encoding, and never garbles a name', () => {
    const decode = (bytes, name = '7b.csv') => decodeClassList(name, bytes)
    for (const encode of Object.values(ENCODINGS)) {
      expect(names(decode(encode('Name\nZoë')).value)).toEqual(['Zoë'])
    }
    expect(decode(Buffer.from('Ana\nZoë', 'latin1')).error).toMatch(/^7b.csv, line 2: .*UTF-8/)
    expect(decode(WORD_DOCUMENT, '7b.xlsx').error).toContain('Save it as CSV')
  })
})
