import { existsSync, statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { DynamoDBClient, PutItemCommand } from '@aws-sdk/client-dynamodb';
import { expect, test } from 'vitest';
import { ROUTES } from '#domain/api/routes';
import { HOUR, iso } from '#domain/platform/time/units';
import { nightward } from '../../support/cli';
import { useStack } from '../../support/use-stack';
import { allVitals } from '../../support/world';

const stack = await useStack();

test('stack.json is for its owner only', () => {
  expect(statSync(join(stack.data, 'stack.json')).mode & 0o777).toBe(0o600);
});

test('a folder in use or a busy port gets one line', async () => {
  const sameFolder = await nightward('start', '--data', stack.data, '--port', '0');
  expect(sameFolder).toMatchObject({
    code: 1,
    stderr: expect.stringMatching(/^The data folder .* is in use.*\n$/),
  });
  const samePort = await nightward(
    'start',
    '--data',
    join(stack.data, 'second'),
    '--port',
    new URL(stack.url).port,
    '--mqtt-port',
    '0',
  );
  expect(samePort).toMatchObject({
    code: 1,
    stderr: expect.stringMatching(/^Port \d+ is in use.*\n$/),
  });
});

test('the local services check signatures', async () => {
  const credentials = { accessKeyId: 'ingest', secretAccessKey: 'a guess' };
  const client = new DynamoDBClient({
    region: 'us-east-1',
    endpoint: stack.file.aws.endpoint,
    credentials,
  });
  const put = new PutItemCommand({
    TableName: 'nightward-local-records',
    Item: { pk: { S: 'a' }, sk: { S: 'b' } },
  });
  await expect(client.send(put)).rejects.toMatchObject({ name: 'SignatureDoesNotMatch' });
});

test('errors have one shape, and every route is in the OpenAPI document', async () => {
  const { manufacturer } = stack;
  await expect(manufacturer.call('GET /nothing/here')).rejects.toMatchObject({
    status: 404,
    body: { code: 'NotFound' },
  });
  await expect(
    manufacturer.call('POST /user/patientdevice', { body: { userId: 'x', value: 'AA-BB' } }),
  ).rejects.toMatchObject({
    status: 400,
    body: { fields: { value: 'Invalid MAC address format. Use XX:XX:XX:XX:XX:XX format' } },
  });
  const { paths } = await manufacturer.call('GET /openapi.json');
  const documented = Object.entries(paths).flatMap(([path, methods]) =>
    Object.keys(methods).map((method) => `${method.toUpperCase()} ${path}`),
  );
  expect(documented.sort()).toEqual(Object.keys(ROUTES).sort());
  const ids = Object.values(paths).flatMap((methods) =>
    Object.values(methods).map(({ operationId }) => operationId),
  );
  expect(new Set(ids).size).toBe(documented.length);
  expect(paths['/sensor-control/{patientDeviceId}'].put).toMatchObject({
    operationId: 'putSensorControlByPatientDeviceId',
    responses: { 400: {}, 401: {}, 403: {}, 404: {} },
  });
});

test('sim replay plays a file for a new resident and prints the link', async () => {
  const file = join(stack.data, 'night.csv');
  writeFileSync(file, 'Time;HR;RESP\n0;61,5;14\n1;62;NaN\n');
  const { code, stdout } = await nightward(
    'sim',
    'replay',
    file,
    '--speed',
    'max',
    '--data',
    stack.data,
  );
  expect(code).toBe(0);
  const residentId = /residentId=(\S+)/.exec(stdout)![1]!;
  const rows = await allVitals(stack.manufacturer, residentId, {
    step: 'second',
    from: iso(stack.now() - HOUR),
    to: iso(stack.now() + HOUR),
  });
  expect(rows).toEqual([
    { t: expect.any(String), Hr: 61.5, Rr: 14, Occupied: 1 },
    { t: expect.any(String), Hr: 62, Occupied: 1 },
  ]);
});

test('Ctrl-C stops it cleanly', async () => {
  expect(await stack.kill('SIGINT')).toBe(0);
  expect(existsSync(join(stack.data, 'stack.json'))).toBe(false);
});
