import { SECOND } from '#domain/platform/time/units';
import { newLogin } from '../../support/world';
import { MESSAGE_EVERY, connectBeds, sendSteadily } from '../load';
import { percentile, report } from '../measure';
import { withStack } from '../with-stack';

const SENSORS = Number(process.env.SENSORS ?? 1000);
const SECONDS = 60;
const CAREGIVERS_PER_HOME = 3;
/** One bed in this many has an alarm. */
const ALARM_EVERY = 5;

/** A thousand sensors, a fifth of which breach a limit, spread over the run. */
export function run() {
  return withStack(async (stack) => {
    const beds = await connectBeds(stack, SENSORS);
    for (const supplierId of new Set(beds.map((bed) => bed.supplierId))) {
      for (let n = 0; n < CAREGIVERS_PER_HOME; n++) {
        const roles = [{ role: 'PracticeUser' as const, supplier: { supplierId } }];
        const body = { firstName: 'Night', lastName: `Nurse ${n}`, roles, ...newLogin() };
        await stack.manufacturer.call('POST /user/user', { body });
      }
    }
    await sendSteadily(beds, 10);

    // A breach opens its alarm 15 s in, which is in its second message.
    const rounds = (SECONDS * SECOND) / MESSAGE_EVERY;
    const ill = beds.filter((_, index) => index % ALARM_EVERY === 0);
    const untilDeciding = new Map(ill.map((bed, index) => [bed, 2 + (index % (rounds - 1))]));
    const decidedAt = new Map<string, number>();
    await sendSteadily(beds, SECONDS, (bed, readings) => {
      const left = (untilDeciding.get(bed) ?? Infinity) - 1;
      untilDeciding.set(bed, left);
      for (const reading of readings)
        Object.assign(reading, { Occupied: 1, Hr: left <= 1 ? 140 : 70 });
      if (left === 0) decidedAt.set(bed.assignmentId, Date.now());
    });
    await stack.run();

    const latencies = (await stack.outbox()).flatMap(({ text, at }) => {
      const decided = decidedAt.get(/alarms\/([^.]+)\.\d+\.HrHigh/.exec(text)?.[1] ?? '');
      return decided ? at - decided : [];
    });
    const expected = ill.length * CAREGIVERS_PER_HOME;
    report('Notices sent', latencies.length, '', { atLeast: expected });
    report('Deciding reading to SES, p50', percentile(latencies, 50), 'ms');
    report('Deciding reading to SES, p99', percentile(latencies, 99), 'ms', { atMost: 1000 });
  });
}
