import { once } from 'node:events';
import { expect, test } from 'vitest';
import WebSocket from 'ws';
import { Uplink } from '#device-sim/uplink';
import { MINUTE } from '#domain/platform/time/units';
import { openSocket } from '../../support/socket';
import { useStack } from '../../support/use-stack';
import { Home, seconds } from '../../support/world';

const stack = await useStack();
const [home, otherHome] = await Promise.all([Home.create(stack), Home.create(stack)]);
const [bed, otherBed] = await Promise.all([home.addBed(), otherHome.addBed()]);

const ONCE = { reconnectPeriod: 0 };

test("a sensor cannot connect under another's id, or without a certificate", async () => {
  await expect(
    Uplink.open({ ...otherBed.credentials, clientId: bed.credentials.clientId }, ONCE),
  ).rejects.toThrow(/Not authorized/);
  await expect(
    Uplink.open({ ...bed.credentials, certificate: undefined, privateKey: undefined }, ONCE),
  ).rejects.toThrow();
  expect(bed.uplink.client.connected).toBe(true);
});

test("a sensor cannot publish to or read another's topics", async () => {
  const { credentials, uplink } = await home.addBed();
  await uplink.close();
  const impostor = await Uplink.open(
    { ...credentials, topicPrefix: bed.credentials.topicPrefix },
    ONCE,
  );
  await expect(impostor.client.subscribeAsync('#')).rejects.toThrow(/Subscribe error/);

  const t = stack.now() - 5 * MINUTE;
  impostor.sendReadings([{ t, Hr: 99 }]).catch(() => {});
  await once(impostor.client, 'close');
  await impostor.close();
  await bed.send([{ t: t + 1000, Hr: 60 }]);
  expect(await bed.vitals('second', t, t + MINUTE)).toMatchObject([{ Hr: 60 }]);
});

test("one company's staff hear nothing of another's residents", async () => {
  const [ours, theirs] = await Promise.all(
    [home, otherHome].map(async (each) => openSocket((await each.addPerson('PracticeUser')).api)),
  );
  expect(await theirs!.ask({ action: 'watch', residentIds: [bed.residentId] })).toMatchObject({
    type: 'refused',
  });

  await bed.send(seconds(stack.now() - 20_000, 20, { Hr: 140 }));
  await otherBed.send(seconds(stack.now(), 1));
  await Promise.all([ours, theirs].map((socket) => socket!.ask({ action: 'ping' })));

  expect(ours!.updates()).toMatchObject([{ mac: bed.mac, reading: { Hr: 140 } }]);
  expect(ours!.alarms()).toMatchObject([{ type: 'HrHigh' }]);
  expect(theirs!.updates()).toMatchObject([{ mac: otherBed.mac }]);
  expect(theirs!.alarms()).toEqual([]);
});

test('a ticket opens one socket, and logging out closes it', async () => {
  const { api } = await home.addPerson('SupplierUser');
  const { url } = await api.call('POST /live/ticket');
  const socket = new WebSocket(url);
  await once(socket, 'open');
  await expect(once(new WebSocket(url), 'open')).rejects.toThrow(/401/);

  await Promise.all([once(socket, 'close'), api.call('POST /auth/logout')]);
  await expect(api.call('GET /live')).rejects.toMatchObject({ status: 401 });
});
