import { SECOND } from '#domain/platform/time/units';
import type { TestStack } from './stack';
import { Home, newLogin, seconds, type TestBed } from './world';

type Values = Parameters<typeof seconds>[2];

/** A home with a nurse, a manager and a bed, and ways to let time pass in it. */
export async function nightShift(stack: TestStack) {
  const home = await Home.create(stack);
  const resident = newLogin();
  const [nurse, manager, bed] = await Promise.all([
    home.addPerson('PracticeUser'),
    home.addPerson('SupplierUser'),
    home.addBed({ firstName: 'Ada', lastName: 'Wren', ...resident }),
  ]);
  const { supplierId } = home;

  /** Every `step` seconds, has `send` send what a sensor would. The watchdog looks once a minute. */
  async function pass(length: number, send: (now: number, from: number) => unknown, step = 30) {
    for (let done = 0; done < length; done += step) {
      const from = stack.now();
      await stack.advance(Math.min(step, length - done) * SECOND);
      await send(stack.now(), from);
      await ((done + step) % 60 < step ? stack.run('watchdog') : stack.run());
    }
  }

  /** Where the last of each bed's readings stopped, so that time which passes by itself leaves no gap. */
  const sentUntil = new Map<TestBed, number>();

  return {
    home,
    nurse,
    manager,
    bed,
    resident,
    pass,
    /** Readings for so many seconds, of someone well except as `values` says. */
    play: (length: number, values: Values = {}, beds = [bed]) =>
      pass(length, (now, stepFrom) =>
        Promise.all(
          beds.map((one) => {
            const until = sentUntil.get(one) ?? 0;
            const from = stepFrom - until < 20 * SECOND ? until : stepFrom;
            sentUntil.set(one, now);
            const readings = seconds(from, (now - from) / SECOND, values);
            return one.send(
              readings.map((reading) => ({ Motion: ((reading.t / SECOND) % 5) / 100, ...reading })),
            );
          }),
        ),
      ),
    /** Oldest first, without the resident's name and room. */
    async subjects({ emailAddress }: { emailAddress: string } = nurse) {
      await stack.run();
      const mail = (await stack.outbox(emailAddress)).reverse();
      return mail.map(({ subject }) => subject.split(/ - | at /)[0]);
    },
    async tile({ assignmentId } = bed) {
      const { beds } = await home.maker.call('GET /ward', { query: { supplierId } });
      return beds.find(({ patientDeviceId }) => patientDeviceId === assignmentId)!;
    },
    /** The whole home's, oldest first. */
    alarms: async () =>
      (
        await home.maker.call('GET /alarms', { query: { supplierId, pageSize: 500 } })
      ).content.reverse(),
    acknowledge: ({ alarmId }: { alarmId: string }) =>
      nurse.api.call('POST /alarms/{alarmId}/acknowledge', { params: { alarmId }, body: {} }),
  };
}
