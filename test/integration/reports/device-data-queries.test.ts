import fc from 'fast-check';
import { expect, test } from 'vitest';
import { DAY, HOUR, MINUTE, SECOND, floorTo, iso } from '#domain/platform/time/units';
import type { Reading } from '#domain/sensors/reading';
import { AGGREGATE, LATEST, LIST, of, refusal, rows } from '../../support/device-data';
import { nights, type Night } from '../../support/nights';
import { recompute } from '../../support/recompute';
import { useStack } from '../../support/use-stack';
import { Home, seconds, type TestBed } from '../../support/world';

const stack = await useStack();
const maker = stack.manufacturer;
const home = await Home.create(stack);

const between = (from: number, to: number, key = 'Timestamp') => ({
  key,
  operator: 'Between',
  valueFrom: iso(from),
  valueTo: iso(to),
});

async function compact() {
  await stack.advance(10 * MINUTE);
  await stack.run('aggregation');
}

async function expectAgreement(bed: TestBed, sent: Reading[], { from, to, zone }: Night) {
  const option = (aggregationType: string) => ({
    propertyCode: 'Hr',
    aggregationType,
    alias: aggregationType,
  });
  const inRange = [...new Map(sent.map((r) => [r.t, r])).values()]
    .filter(({ t }) => t >= from && t < to)
    .sort((a, b) => a.t - b.t);

  for (const groupType of ['Second', 'Minute', 'Hour', 'Day']) {
    const buckets = recompute(sent, {
      from,
      to,
      zone,
      step: groupType.toLowerCase(),
      isAggregate: true,
    });
    const ask = (types: string[]) =>
      rows(
        maker,
        AGGREGATE,
        of(bed, 'pvital', {
          deviceCriteria: [between(from, to)],
          aggregationPropertyOptions: types.map(option),
          groupingPropertyOptions: [{ propertyCode: 'Timestamp', groupType }],
          timezone: zone,
        }),
        { pageSize: 2000 },
      );
    const expected = buckets.map(({ t, stats: { Hr } }) => ({
      Timestamp: iso(t),
      Count: Hr?.n ?? 0,
      ...(Hr && {
        Average: expect.closeTo(Hr.avg, 5),
        Sum: expect.closeTo(Hr.avg * Hr.n, 5),
        Min: Hr.min,
        Max: Hr.max,
      }),
    }));
    const statistics = ['Average', 'Sum', 'Min', 'Max', 'Count'];
    expect(await ask(statistics), groupType).toEqual(expected);

    // Rollups know no first or last value, so these are worked out from the readings themselves.
    const withEnds = expected.map((bucket, index) => {
      const [start, end] = [buckets[index].t, buckets[index + 1]?.t ?? Infinity];
      const rates = inRange.filter(
        ({ t, Hr, Occupied }) => t >= start && t < end && Hr !== undefined && Occupied !== 0,
      );
      return { ...bucket, First: rates[0]?.Hr, Last: rates.at(-1)?.Hr };
    });
    expect(await ask([...statistics, 'First', 'Last']), groupType).toEqual(withEnds);
  }

  const body = of(bed, 'pvital', { deviceCriteria: [between(from, to)] });
  const page = await maker.call(LIST, {
    body,
    query: { pageNumber: 1, pageSize: 7, sortOrder: 'DESC' },
  });
  const newestFirst = inRange.map(({ t }) => iso(t)).reverse();
  expect(page.totalElements).toBe(inRange.length);
  expect(page.content.map((found) => found.data.Timestamp.value)).toEqual(newestFirst.slice(7, 14));
  expect((await rows(maker, LATEST, body)).map((row) => row.Timestamp)).toEqual(
    newestFirst.slice(0, 1),
  );
}

test('aggregates and pages agree with the raw readings, across zones, clock changes and late data', async () => {
  const agrees = fc.asyncProperty(nights(stack.now()), async (night) => {
    const bed = await home.addBed({ from: stack.now() - 399 * DAY });
    await bed.send(night.early);
    await compact();
    await bed.send(night.late);
    await expectAgreement(bed, [...night.early, ...night.late], night);
  });
  await fc.assert(agrees, {
    seed: 2404,
    numRuns: Number(process.env.RUNS ?? 4),
    endOnFailure: true,
  });
}, 120_000);

test('each operator and group picks its readings', async () => {
  const bed = await home.addBed();
  const start = floorTo(stack.now() - DAY, HOUR);
  await bed.send(seconds(start, 6, (n) => ({ Hr: 60 + n, Stress: n % 2 ? 1 : undefined })));
  const rates = async (criteria: object, query?: object) =>
    (await rows(maker, LIST, of(bed, 'pvital', criteria), query)).map(({ Hr }) => Hr);
  const where = (key: string, operator: string, rest: object = {}) => ({ key, operator, ...rest });
  const only = (criterion: object) => rates({ deviceCriteria: [criterion] });

  expect(await only(where('Hr', 'Equal', { value: '62' }))).toEqual([62]);
  expect(await only(where('Stress', 'IsSet'))).toEqual([61, 63, 65]);
  expect(await only(where('Hr', 'GreaterThanOrEqual', { value: 64 }))).toEqual([64, 65]);
  expect(await only(where('Timestamp', 'LessThanOrEqual', { value: iso(start + SECOND) }))).toEqual(
    [60, 61],
  );
  expect(await only(where('Hr', 'Between', { valueFrom: 61, valueTo: 63 }))).toEqual([61, 62, 63]);
  expect(await only(between(start + SECOND, start + 3 * SECOND))).toEqual([61, 62]);
  expect(await only(where('DevidPvital', 'Equal', { value: bed.mac.toLowerCase() }))).toHaveLength(
    6,
  );
  expect(await only(where('FriendlyNameP', 'Equal', { value: 'Other' }))).toEqual([]);

  const deviceCriteriaGroup = {
    operator: 'Or',
    deviceCriteria: [between(start, start + SECOND)],
    groups: [
      {
        deviceCriteria: [
          where('Stress', 'IsSet'),
          where('Hr', 'GreaterThanOrEqual', { value: 62 }),
        ],
      },
    ],
  };
  expect(
    await rates({ deviceCriteriaGroup }, { sortBy: 'data.Hr.value', sortOrder: 'DESC' }),
  ).toEqual([65, 63, 60]);

  const calm = of(bed, 'pvital', {
    deviceCriteria: [where('Hr', 'LessThanOrEqual', { value: 62 })],
    devicePropertyCodes: ['Hr'],
  });
  expect(await rows(maker, `${LATEST}/custom-criteria`, calm)).toEqual([{ Hr: 62 }]);
  expect(await rows(maker, LIST, of(bed, 'summary'))).toMatchObject([
    { HrMin: 60, HrMax: 65, HrAvg: 62.5, RrAvg: 15 },
  ]);
  expect(
    await refusal(maker, LIST, {
      body: of(bed, 'pvital', { deviceCriteria: [where('Hr', 'Equal', { value: 'fast' })] }),
    }),
  ).toMatchObject({
    status: 400,
    message: 'Hr must be a number.',
  });
});

test('a query that would read too much names its limit, and rollups still answer for the same time', async () => {
  const bed = await home.addBed();
  await bed.send(seconds(floorTo(stack.now() - 3 * DAY, HOUR), 100_001), 1500);
  const sorted = { body: of(bed, 'pvital'), query: { sortBy: 'data.Hr.value' } };
  expect(await refusal(maker, LIST, sorted)).toMatchObject({
    status: 400,
    message: expect.stringContaining('100,000 readings'),
  });
  const counted = of(bed, 'pvital', {
    aggregationPropertyOptions: [{ propertyCode: 'Hr', aggregationType: 'Count' }],
  });
  expect(await rows(maker, AGGREGATE, counted)).toEqual([{ Hr: 100_001 }]);
  expect(
    (await maker.call(LIST, { body: of(bed, 'pvital'), query: { pageSize: 1 } })).totalElements,
  ).toBe(100_001);
}, 120_000);
