import { expect, test } from 'vitest';
import { personalDetails, pickDetails } from './personal-details';
import { detailChanges } from './routes/detail-changes';

test('a record gives its details unchecked, with the defaults of those that it lacks', () => {
  const stored = { firstName: 'Ada', height: 70, gender: undefined };
  expect(pickDetails(stored)).toStrictEqual({ ...personalDetails.parse({}), height: 70 });
});

test('a request changes only the details that it names', () => {
  expect(detailChanges.parse({ height: '5.5', gender: '', weight: null })).toStrictEqual({
    height: 5.5,
    gender: undefined,
    weight: undefined,
  });
});
