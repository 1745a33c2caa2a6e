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

/** Decodes UTF-8, UTF-16 with or without its mark, or failing those Windows-1252. */
export function decodeText(bytes: Uint8Array): string {
  const start = bytes.subarray(0, 200);
  const zerosAt = (parity: number): number =>
    start.filter((byte, index) => byte === 0 && index % 2 === parity).length;
  if ((bytes[0] === 0xff && bytes[1] === 0xfe) || zerosAt(1) > start.length / 4) {
    return new TextDecoder('utf-16le').decode(bytes);
  }
  if ((bytes[0] === 0xfe && bytes[1] === 0xff) || zerosAt(0) > start.length / 4) {
    return new TextDecoder('utf-16be').decode(bytes);
  }
  try {
    return new TextDecoder('utf-8', { fatal: true }).decode(bytes);
  } catch {
    return new TextDecoder('windows-1252').decode(bytes);
  }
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
  // Some old exporters end the file with Ctrl-Z.
  const text = decodeText(bytes).replace(/\r\n?/g, '\n').replaceAll('\u001a', '');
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

export function cleanCell(cell: string): string {
  return cell
    .replace(/[\u200b\ufeff]/g, '')
    .trim()
    .replace(/^=?"(.*)"$/, '$1');
}
