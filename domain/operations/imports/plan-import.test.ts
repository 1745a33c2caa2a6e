import { describe, expect, it } from 'vitest';
import { matchColumns } from './match-columns';
import { planImport } from './plan-import';
import { readEntries, type Choices } from './read-entries';
import { readSheet } from './read-sheet';
import type { Known } from './resident-matcher';

const NOW = Date.UTC(2026, 10, 1);

async function read(text: string, choices: Partial<Choices> = {}) {
  const sheet = await readSheet(new TextEncoder().encode(text));
  const columns = matchColumns(sheet.header.cells);
  return readEntries(sheet, { columns, useNearestLabels: false, ...choices }, NOW);
}

async function plan(rows: string[], residents: Known[] = []) {
  const { entries } = await read(['Name,DOB,Resident ID,MAC,Room', ...rows].join('\n'));
  return planImport(entries, { residents, takenMacs: new Set(), takenAddresses: new Set() });
}

describe('reading a spreadsheet', () => {
  it('finds the list under a title, and reads names and MACs as people write them', async () => {
    const { entries } = await read(
      'Our residents\n\nResident;Sensor MAC\n"O’Quill, Ada May";02-1a-2b-3c-4d-5e\n;\nTom Marsh;021A2B3C4D5F',
    );
    expect(entries).toMatchObject([
      {
        line: 4,
        resident: { firstName: 'Ada', middleName: 'May', lastName: "O'Quill" },
        mac: '02:1A:2B:3C:4D:5E',
      },
      { line: 6, resident: { lastName: 'Marsh' }, mac: '02:1A:2B:3C:4D:5F' },
    ]);
  });

  it('reads whole numbers that an export gave a decimal place', async () => {
    const { entries } = await read('Name,Resident ID,MAC,Room\nAda Quill,417.0,021A2B3C4D5E,12.0');
    expect(entries).toMatchObject([
      { resident: { patientId: '417' }, location: '12', problems: [] },
    ]);
  });

  it.each([
    ['27/03/1941', '1941-03-27'],
    ['3/27/25', '1925-03-27'],
    ['27-Mar-41', '1941-03-27'],
    ['1941-03-27 00:00:00', '1941-03-27'],
    ['15062', '1941-03-27'],
  ])('reads the date %s', async (cell, dateOfBirth) => {
    const { entries } = await read(`Name,DOB\nAda Quill,${cell}`);
    expect(entries).toMatchObject([{ resident: { dateOfBirth }, problems: [] }]);
  });

  it.each([
    ['Ada,,,', 'both needed'],
    ['Ada Quill,2031-01-20,,', 'in the future'],
    ['Ada Quill,31/02/1940,,', 'is not a date'],
    ['Ada Quill,03/04/1940,,', 'order of day and month'],
    ['Ada Quill,,2.11223E+11,', 'rounded by the spreadsheet'],
    ['Ada Quill,,21122334455,', 'dropped its first zeros'],
    ['Ada Quill,,021122334455,Room 12', '"Room-12"'],
    ['Ada Quill,,,,stray', 'more cells'],
  ])('says what is wrong with %s', async (row, problem) => {
    const { entries } = await read(`Name,DOB,MAC,Room\n${row}`);
    expect(entries[0]?.problems).toEqual([expect.stringContaining(problem)]);
  });

  it.each([
    ['', 'No row of headings'],
    ['Ada,Quill,02:1A:2B:3C:4D:5E\nTom,Marsh,', 'No row of headings'],
    ['Name,DOB', 'no residents'],
    [`Name\n${'Ada Quill\n'.repeat(5001)}`, 'at most 5000'],
    ['PK\u0003\u0004broken', 'not a workbook'],
  ])('refuses unusable file %#', (text, message) => expect(read(text)).rejects.toThrow(message));
});

describe('who a row means', () => {
  const [A, B] = ['02000000000A', '02000000000B'];

  it.each([
    [
      'one person, by date of birth',
      [`,1940-01-20,,${A},R1`, `,1940-01-20,,${B},R2`],
      'new-sensor',
    ],
    ['one person, by room', [`,,,${A},R1`, `,,,${B},R1`], 'new-sensor'],
    ['one person, by an ID that lost its zeros', [',,007,,', ',,7,,'], 'unchanged'],
    ['two people, by date of birth', [',1940-01-20,,,', ',1944-05-21,,,'], 'new-resident'],
    ['two people, by ID', [',1940-01-20,7,,', ',1940-01-20,8,,'], 'new-resident'],
    ['a doubt, when only the rooms differ', [`,,,${A},R1`, `,,,${B},R2`], 'problem'],
    ['a clash, for two people with one sensor', [`,,7,${A},`, `,,8,${A},`], 'problem'],
    ['a clash, for one ID with two birthdays', [',1940-01-20,7,,', ',1944-05-21,7,,'], 'problem'],
  ])('two rows with one name are %s', async (_, cells, second) => {
    const rows = cells.map((rest) => `Ada Quill${rest}`);
    const first = await plan(rows);
    expect(first.map(({ outcome }) => outcome)).toEqual(['new-resident', second]);

    const stored = [...new Set(first.flatMap(({ resident }) => resident ?? []))];
    const again = await plan(rows, stored);
    expect(again.filter(({ outcome }) => outcome.startsWith('new'))).toEqual([]);
  });
});
