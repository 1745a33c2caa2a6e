import Papa from 'papaparse';

export type Cell = string | number | null | undefined;

/** Tells Excel that the file is UTF-8, so that accents survive. */
export const CSV_START = '\ufeff';

/** Text that a spreadsheet would run. Plain numbers and bare dashes are safe and stay as they are. */
const FORMULA = /^(?!-+$|[+-]\d+(\.\d+)?$)[=+\-@\t\r]/;

/** Rows as CSV lines, for writing a long file piece by piece after `CSV_START`. */
export function csvLines(rows: Cell[][]): string {
  return rows.length === 0 ? '' : `${Papa.unparse(rows, { escapeFormulae: FORMULA })}\r\n`;
}

export function csvFile(header: string[], rows: Cell[][]): string {
  return CSV_START + csvLines([header, ...rows]);
}
