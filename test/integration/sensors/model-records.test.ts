import { expect, test } from 'vitest';
import { DAY, HOUR, iso } from '#domain/platform/time/units';
import { AGGREGATE, LATEST, LIST, of, refusal, rows } from '../../support/device-data';
import { addCollected, addModel, warmths } from '../../support/models';
import { useStack } from '../../support/use-stack';
import { Home, newLogin } from '../../support/world';

const SAVE = 'POST /data/devicedata';
const DELETE = 'POST /data/{model}/devicedata/delete';

const stack = await useStack();
const maker = stack.manufacturer;
const home = await Home.create(stack);
const login = newLogin();
const bed = await home.addBed(login);

test('each data type takes what suits it and refuses the rest', async () => {
  const file = { name: 'note.txt', content: btoa('hello') };
  const cases = {
    DateAndTime: ['2026-11-01T05:00:00+01:00', '2026-11-01T04:00:00.000Z', 'soon'],
    File: [file, file, { name: 'big', content: btoa('x'.repeat(65_537)) }],
    GeoCoordinates: ['-33.5, 151', { latitude: -33.5, longitude: 151 }, '91, 0'],
    Json: ['{"a":[1e300]}', { a: [1e300] }, '{"a":'],
    Number: ['0', 0, 'many'],
    NumberArray: ['1, 2.5', [1, 2.5], [1, 'x']],
    Temperature: [21.5, 21.5, -300],
    Text: ['<b>Zoë</b>', '<b>Zoë</b>', 'x'.repeat(4001)],
    Xml: ['<a b="1"/>', '<a b="1"/>', '<a><b></a>'],
    Boolean: [false, 'No', 'maybe'],
    Enumeration: ['Left', 'Left', 'Up'],
  };
  const column = (index: number) =>
    Object.fromEntries(Object.entries(cases).map(([type, values]) => [type, values[index]]));
  const { deviceId: deviceDataModelId } = await addModel(maker, {
    properties: Object.fromEntries(
      Object.keys(cases).map((dataType) => [dataType, { dataType, additionalData: ['Left'] }]),
    ),
  });
  await maker.call(SAVE, { body: { deviceDataModelId, data: column(0) } });
  for (const [code, bad] of [...Object.entries(column(2)), ['Text', null]]) {
    const body = { deviceDataModelId, data: { ...column(0), [code]: bad } };
    expect(await refusal(maker, SAVE, { body })).toMatchObject({
      status: 400,
      fields: { [code]: expect.stringContaining(code) },
    });
  }
  expect(await rows(maker, LIST, { deviceDataModelId })).toMatchObject([column(1)]);
});

test('roles, visibility, indexes and scope are enforced', async () => {
  const { deviceId: deviceDataModelId, devicePropertyId } = await addModel(maker, {
    properties: { Mood: { indexProperty: false }, Remark: { visibleToPatient: false } },
  });
  const [caregiver, manager, guest, outsider, resident] = await Promise.all([
    home.addPerson('PracticeUser'),
    home.addPerson('SupplierUser'),
    home.addGuest(bed),
    Home.create(stack).then((other) => other.addPerson('PracticeUser')),
    stack.signIn(login),
  ]);
  const body = {
    deviceDataModelId,
    userId: bed.residentId,
    data: { Mood: 'Calm', Remark: 'Private' },
  };
  const { deviceDataId } = await caregiver.api.call(SAVE, { body });
  const edit = (data: object) => ({ body: { deviceDataModelId, deviceDataId, data } });
  const removal = {
    params: { model: deviceDataModelId },
    body: { deviceDataIds: [deviceDataId] },
  };
  const search = (key: string) => ({
    body: { deviceDataModelId, deviceCriteria: [{ key, operator: 'IsSet' }] },
  });

  for (const [api, route, input, status] of [
    [manager.api, SAVE, { body }, 403],
    [manager.api, DELETE, removal, 403],
    [outsider.api, SAVE, { body }, 404],
    [outsider.api, SAVE, edit({ Mood: 'x' }), 404],
    [outsider.api, DELETE, removal, 404],
    [resident, SAVE, edit({ Remark: 'x' }), 403],
    [resident, LIST, search('Remark'), 400],
    [maker, LIST, search('Mood'), 400],
    [maker, 'PUT /user/deviceproperty', { body: { devicePropertyId, dataType: 'Number' } }, 400],
  ] as const) {
    expect((await api.send(route, input)).status, JSON.stringify(input)).toBe(status);
  }
  for (const { api } of [guest, outsider])
    expect(await rows(api, LIST, { deviceDataModelId })).toEqual([]);

  await resident.call(SAVE, edit({ Mood: 'Glad' }));
  expect(await rows(resident, LIST, { deviceDataModelId })).toEqual([
    { Mood: 'Glad', RecordTime: expect.any(String) },
  ]);
  await maker.call('PUT /user/deviceproperty', {
    body: { devicePropertyId, propertyCode: 'Spirits' },
  });
  expect(await rows(manager.api, LIST, search('Remark').body)).toMatchObject([
    { Spirits: 'Glad', Remark: 'Private' },
  ]);
  expect(await caregiver.api.call(DELETE, removal)).toEqual({ deleted: 1 });
  expect(await rows(maker, LIST, { deviceDataModelId })).toEqual([]);
});

test('a sensor sends records, which are stored once, and bad ones are set aside', async () => {
  const { deviceId, devicePropertySetId } = await addCollected(maker);
  const t = stack.now() - HOUR;
  const good = Array.from({ length: 40 }, (_, index) => ({
    t: t + index,
    set: 'Air',
    data: { Warmth: index },
  }));
  const bad = [{ data: { Warmth: -400 } }, { data: {} }, { t: t + DAY, data: { Warmth: 1 } }, null];
  const message = { deviceDataModelId: deviceId, records: [...bad, ...good] };
  const deep = `${'['.repeat(30_000)}${']'.repeat(30_000)}`;
  for (const payload of [
    message,
    message,
    'not json',
    { records: good },
    `{"deviceDataModelId":"${deviceId}","records":[{"data":{"Warmth":1,"Raw":${deep}}}]}`,
  ]) {
    await bed.uplink.send('data', payload);
  }

  expect(await warmths(maker, deviceId)).toEqual(good.map(({ data }) => data.Warmth));
  expect(await warmths((await home.addGuest(bed)).api, deviceId, LATEST)).toEqual([39]);
  const aggregationPropertyOptions = [{ propertyCode: 'Warmth', aggregationType: 'Average' }];
  const deviceCriteria = [
    { key: 'RecordTime', operator: 'GreaterThanOrEqual', value: iso(t + 37) },
  ];
  expect(
    await rows(maker, AGGREGATE, of(bed, deviceId, { aggregationPropertyOptions, deviceCriteria })),
  ).toMatchObject([{ Warmth: 38 }]);

  const log = JSON.stringify(await maker.call('GET /error-logs', {}));
  for (const reason of [
    'degrees Celsius',
    'Warmth is required',
    'in the future',
    'levels deep',
    'active model',
  ])
    expect(log).toContain(reason);
  const body = { deviceDataModelId: deviceId, devicePropertySetId, data: { Warmth: 1 } };
  expect(await refusal(maker, SAVE, { body })).toMatchObject({ status: 400 });
});
