import { expect, test } from 'vitest';
import { readDelimited } from './read-table';

const TEXT = 'Name\r\nO’Hare\r\nŠime Križman\r\nLebœuf\r\n';

test.each([
  ['Windows-1252', Buffer.from('Name\r\nO\x92Hare\r\n\x8aime Kri\x9eman\r\nLeb\x9cuf', 'latin1')],
  ['UTF-8', Buffer.from(TEXT)],
  ['UTF-8 with a mark', Buffer.from(`\ufeff${TEXT}`)],
  ['UTF-8 that ends with Ctrl-Z', Buffer.from(`${TEXT}\x1a`)],
  ['UTF-16', Buffer.from(`\ufeff${TEXT}`, 'utf16le')],
  ['big-endian UTF-16', Buffer.from(`\ufeff${TEXT}`, 'utf16le').swap16()],
])('names saved in %s keep their letters', (_, bytes) => {
  const table = readDelimited(bytes, ([first]) => first === 'Name');
  expect(table?.rows.flatMap(({ cells }) => cells)).toEqual(['O’Hare', 'Šime Križman', 'Lebœuf']);
});

test('UTF-16 without its mark is refused, not misread', () => {
  expect(() => readDelimited(Buffer.from(TEXT, 'utf16le'), () => true)).toThrow('Save it as CSV');
});
