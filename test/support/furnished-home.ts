import type { Account } from '#device-sim/api-client';
import { ROLES, type Role } from '#domain/people/access/roles';
import { SECOND } from '#domain/platform/time/units';
import { addFirmware } from './firmware';
import { addModel } from './models';
import { inviteIdFor } from './signup';
import { recentNights, sleep } from './sleep';
import { newLogin, seconds, type Home } from './world';

/** Gives a home someone in each role and one of everything, so that no screen is empty. */
export async function furnish(home: Home) {
  const { stack, maker, supplierId } = home;
  const resident = newLogin();
  const bed = await home.addBed({
    firstName: 'Ada',
    lastName: 'Featherstonehaugh-Wren',
    location: 'Room-12',
    ...resident,
  });
  const { residentId, mac } = bed;
  await bed.send(recentNights(stack.now(), 9).flatMap((night) => sleep(night)));
  await bed.send(seconds(stack.now() - 20 * SECOND, 20, { Hr: 140, Rr: 8.5, Stress: 7 }));
  await bed.uplink.send('log', { type: 'w', text: 'Weak signal' });

  const people = {
    TenantAdmin: { ...stack.file.accounts.manufacturer, userId: await manufacturerId(home) },
    Patient: { ...resident, userId: residentId },
    Guest: await home.addGuest(bed),
  } as Record<Role, Account & { userId: string }>;
  for (const role of ROLES) people[role] ??= await home.addPerson(role);

  const model = await addModel(maker);
  const { firmwareId } = await addFirmware(maker);
  const { rolloutId } = await maker.call('POST /rollouts', {
    body: { firmwareId, targets: { kind: 'company', supplierId }, firstStageSize: 1 },
  });
  const emailAddress = 'newcomer@home.example';
  await maker.call('POST /user/invite', {
    body: { emailAddress, role: 'PracticeUser', supplierId },
  });
  const inviteId = await inviteIdFor(stack, emailAddress);
  const { alarmId } = (await bed.alarms()).find(({ priority }) => priority === 'high')!;
  return {
    people,
    supplierId,
    residentId,
    mac,
    alarmId,
    firmwareId,
    rolloutId,
    inviteId,
    ...model,
  };
}

export type Furnishings = Awaited<ReturnType<typeof furnish>>;

async function manufacturerId({ maker }: Home) {
  const { content } = await maker.call('GET /user/user', { query: { role: 'TenantAdmin' } });
  return content[0]!.userId;
}
