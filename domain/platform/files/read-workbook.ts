import { unzipSync } from 'fflate';
import readXlsxFile from 'read-excel-file/universal';
import { FileError, cleanCell, type Row } from './read-table';

const MAX_UNPACKED_MB = 50;

/** The rows of each sheet of an xlsx file, as text. Dates become YYYY-MM-DD. */
export async function readWorkbook(bytes: Uint8Array): Promise<Row[][]> {
  try {
    checkUnpackedSize(bytes);
    const sheets = await readXlsxFile(new Uint8Array(bytes).buffer, { parseNumber });
    return sheets.map(({ data }) =>
      data.map((cells, index) => ({ line: index + 1, cells: cells.map(toText) })),
    );
  } catch (error) {
    if (error instanceof FileError) throw error;
    throw new FileError('This is not a workbook that can be read. Save it as xlsx or CSV.');
  }
}

function checkUnpackedSize(bytes: Uint8Array): void {
  let size = 0;
  unzipSync(bytes, {
    filter({ originalSize }) {
      size += originalSize;
      return false;
    },
  });
  if (size > MAX_UNPACKED_MB * 1024 * 1024) {
    throw new FileError(
      `The workbook unpacks to more than ${MAX_UNPACKED_MB} MB. Copy the list into a new one.`,
    );
  }
}

/** 12.0 is 12, but a number too long to compute with keeps every digit as it is written. */
function parseNumber(text: string): string {
  return Number.isSafeInteger(Number(text)) ? String(Number(text)) : text;
}

function toText(cell: unknown): string {
  if (!(cell instanceof Date)) return cleanCell(String(cell ?? ''));
  return Number.isNaN(cell.getTime()) ? '#####' : cell.toISOString().slice(0, 10);
}
