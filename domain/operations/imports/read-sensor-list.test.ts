import { expect, test } from 'vitest';
import { readSensorList } from './read-sensor-list';

const read = (text: string, encoding: BufferEncoding = 'utf8') =>
  readSensorList(Buffer.from(text, encoding));

test.each([
  ['commas', 'MAC Address,Serial Number\n02:1a:2b:3c:4d:5e,S-1'],
  ['semicolons under a title', 'Sensor\r\n\r\nSerial no.;MAC\r\nS-1;02-1A-2B-3C-4D-5E\r\n;\r\n'],
  ['another id beside the MAC', 'Sensor ID,MAC,SN\n7,021A.2B3C.4D5E,S-1'],
])('a file with %s is read', (_, text) => {
  expect(read(text)).toMatchObject([{ mac: '02:1A:2B:3C:4D:5E', serial: 'S-1', problems: [] }]);
});

test.each([
  ['a bare list', '021A2B3C4D5E\n', 'utf8'],
  ['an empty second column', 'MAC;\n021A2B3C4D5E;\n', 'utf8'],
  ["Excel's Unicode text", '\ufeffMAC\tNote\r\n021A2B3C4D5E\tnew\r\n', 'utf16le'],
] as const)('%s is read', (_, text, encoding) => {
  expect(read(text, encoding)).toMatchObject([{ mac: '02:1A:2B:3C:4D:5E', problems: [] }]);
});

test('each row says what is wrong with it', () => {
  const rows = read('MAC,Serial\n2.1E+10,A\n21234567890,B\n,C\n021A2B3C4D5E,D,E');
  expect(rows.map(({ line, problems }) => `${line} ${problems.join(' ')}`)).toEqual([
    expect.stringMatching(/^2 .*rounded by the spreadsheet/),
    expect.stringMatching(/^3 .*dropped its first zeros/),
    '4 There is no MAC address.',
    expect.stringMatching(/^5 .*stray comma/),
  ]);
});

test('a file that cannot be used says why', () => {
  expect(() => read('Name,Room\nAda,4')).toThrow('No column is headed "MAC Address"');
  expect(() => read('MAC\n')).toThrow('no sensors');
  expect(() => read(`MAC\n${'021A2B3C4D5E\n'.repeat(2001)}`)).toThrow('at most 2000');
});
