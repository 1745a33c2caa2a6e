import { legacyHookDecode } from '@exodus/bytes/encoding-browser.js';
import isUtf8 from 'isutf8';
import Papa from 'papaparse';

/** A file that cannot be read as it is. The message says where, and how to mend it. */
export class FileError extends Error {
  override name = 'FileError';
}

export interface Row {
  /** Counted from 1, as a spreadsheet shows it. */
  line: number;
  cells: string[];
}

const SEPARATORS = [',', ';', '\t', '|'];
const ZIP_SIGNATURE = [0x50, 0x4b, 0x03, 0x04];

export function isZip(bytes: Uint8Array): boolean {
  return ZIP_SIGNATURE.every((byte, index) => bytes[index] === byte);
}

/** A header as it is compared: lower case, with no spaces, punctuation or unit in brackets. */
export function headerKey(header: string): string {
  return header
    .normalize('NFKD')
    .toLowerCase()
    .replace(/[[(].*?[\])]/g, '')
    .replace(/[^a-z0-9]/g, '');
}

export interface DelimitedTable {
  separator: string;
  header: Row;
  rows: Row[];
}

/**
 * Reads delimited text as spreadsheets save it. The header is the first row that `isHeader`
 * accepts, under whichever separator finds one; titles above it and blank rows are left out.
 */
export function readDelimited(
  bytes: Uint8Array,
  isHeader: (cells: string[]) => boolean,
): DelimitedTable | undefined {
  // Excel on Windows saves "CSV" in Windows-1252. A byte order mark overrules either name.
  const decoded = legacyHookDecode(bytes, isUtf8(bytes) ? 'utf-8' : 'windows-1252');
  if (decoded.includes('\0'))
    throw new FileError('The file holds bytes that are not text. Save it as CSV in UTF-8.');
  const text = decoded.replace(/\r\n?/g, '\n');
  for (const separator of SEPARATORS) {
    const start = Papa.parse<string[]>(text, { delimiter: separator, newline: '\n', preview: 100 });
    const headerIndex = start.data.findIndex((cells) => isHeader(cells.map(cleanCell)));
    if (headerIndex === -1) continue;

    const { data, errors } = Papa.parse<string[]>(text, { delimiter: separator, newline: '\n' });
    const unclosed = errors.find((error) => error.code === 'MissingQuotes');
    if (unclosed)
      throw new FileError(`Line ${(unclosed.row ?? 0) + 1}: a quotation mark is never closed.`);
    const [header, ...rows] = data
      .map((cells, index) => ({ line: index + 1, cells: cells.map(cleanCell) }))
      .slice(headerIndex)
      .filter((row) => row.cells.some(Boolean));
    return header && { separator, header, rows };
  }
  return undefined;
}

/** Without the characters that nobody can see, or the quotes that keep a spreadsheet from reformatting it. */
export function cleanCell(cell: string): string {
  return cell
    .replace(/[\u200b\ufeff]|[^\P{Cc}\s]/gu, '')
    .trim()
    .replace(/^=?"(.*)"$/, '$1');
}
