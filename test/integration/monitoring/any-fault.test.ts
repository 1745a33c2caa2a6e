import fc from 'fast-check';
import { expect, test } from 'vitest';
import { isTechnical } from '#domain/alarms/types';
import { SECOND } from '#domain/platform/time/units';
import { FAULTS, Promises, minutesIn, soundReadings, story } from '../../support/bed-faults';
import { useStack } from '../../support/use-stack';
import { Home } from '../../support/world';

const stack = await useStack();

const MINUTES = 45;
const RESTARTS_AT = 20;

test('through MQTT and the watchdog, no mix of faults leaves a bed unprotected in silence', async () => {
  const beds = await Promise.all(
    fc.sample(story([1, 2, 3, 7, 12]), { seed: 14, numRuns: 8 }).map(async (stretches) => {
      const home = await Home.create(stack);
      const bed = await home.addBed();
      return {
        home,
        bed,
        stretches,
        minutes: minutesIn(stretches),
        promises: new Promises(),
        since: 0,
        count: 0,
      };
    }),
  );
  const broken = [];
  const told = new Set();
  let sentUntil = stack.now();

  for (let minute = 0; minute < MINUTES; minute++) {
    if (minute === RESTARTS_AT) {
      await stack.kill();
      await stack.restart();
    }
    for (const run of beds) {
      const now = (run.now = run.minutes[minute % run.minutes.length]);
      if (now.minute > 0) continue;
      Object.assign(run, { since: sentUntil, count: 0 });
      if (now.pause === 0) continue;
      await run.home.maker.call('POST /beds/{patientDeviceId}/pause', {
        params: { patientDeviceId: run.bed.assignmentId },
        body: { minutes: now.pause, reason: 'Care' },
      });
    }
    for (let half = 0; half < 2; half++) {
      // The stack's clock also runs by itself, so it is moved only as far as it still has to go.
      const readings = soundReadings(sentUntil, (sentUntil += 30 * SECOND));
      await stack.advance(Math.max(0, sentUntil - stack.now()));
      await Promise.all(
        beds.map((run) => {
          const message = FAULTS[run.now.fault].send({
            readings,
            since: run.since,
            count: run.count++,
          });
          return message && run.bed.uplink.send('vitals', message);
        }),
      );
    }
    await stack.run('watchdog');

    for (const { bed, now, promises, stretches } of beds) {
      const [{ protection }, alarms] = await Promise.all([bed.live(), bed.alarms()]);
      const open = alarms.filter(
        ({ type, state, priority }) => isTechnical(type) && state === 'open' && priority !== 'low',
      );
      for (const { type } of open) told.add(type);
      const isPaused = protection.lapses.some(({ reason }) => reason === 'paused');
      const problem = promises.check(now.fault, {
        ...protection,
        isPaused,
        hasAlarm: open.length > 0,
      });
      if (problem) broken.push({ problem, minute, stretches });
    }
  }
  expect(broken.slice(0, 1)).toEqual([]);
  expect([...told].sort()).toEqual(['ClockFault', 'Silent']);
}, 240_000);
