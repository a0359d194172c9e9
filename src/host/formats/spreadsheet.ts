import { stringify } from 'csv-stringify/browser/esm/sync'

/** CSV in which text stays text. The byte-order mark tells Excel that it is UTF-8. */
export const toCsv = (rows: (string | number)[][]): string =>
  stringify(rows, {
    bom: true,
    escape_formulas: true,
    quoted_string: true,
    record_delimiter: 'windows',
  })
