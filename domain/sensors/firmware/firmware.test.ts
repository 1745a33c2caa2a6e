import { expect, test } from 'vitest';
import { compareVersions } from './firmware';

test('versions are ordered by their numbers, with previews before their release', () => {
  const ordered = ['1.2', '1.2.9', 'v1.9.0', '1.10.0-rc.2', '1.10.0-rc.10', '1.10.0', '2.0.0'];
  expect(ordered.toReversed().sort(compareVersions)).toEqual(ordered);
});
