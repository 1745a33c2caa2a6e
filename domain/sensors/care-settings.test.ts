import { expect, test } from 'vitest';
import { careChange, careSettings, defaultCareSettings, withDefaults } from './care-settings';

const MAC = '02:00:00:00:00:01';
const defaults = defaultCareSettings(MAC, 'Europe/London');

test('the defaults are valid', () => {
  expect(careSettings.parse(defaults)).toEqual(defaults);
});

test('stored settings get the defaults that they lack, and an emptied limit stays empty', () => {
  const { apneaLimit, ...older } = defaults;
  const stored = { ...older, thresholds: { AlertMaxhr: 120 }, bedExit: { enabled: false } };
  expect(withDefaults(stored, MAC)).toEqual({
    ...stored,
    apneaLimit,
    bedExit: { ...defaults.bedExit, enabled: false },
  });
});

test('a change holds only what was sent', () => {
  const change = { nightMode: { start: '21:30' }, thresholds: { AlertMaxst: null } };
  expect(careChange.parse(change)).toEqual({ ...change, nightMode: { start: '21:30:00' } });
});
