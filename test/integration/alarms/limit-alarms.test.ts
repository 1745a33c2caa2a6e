import { expect, test } from 'vitest';
import { formatTime } from '#domain/platform/time/format';
import { HOUR, MINUTE, SECOND, iso } from '#domain/platform/time/units';
import { useStack } from '../../support/use-stack';
import { Home, seconds } from '../../support/world';

const stack = await useStack();

async function ward() {
  const home = await Home.create(stack);
  const [nurse, bed] = await Promise.all([
    home.addPerson('PracticeUser'),
    home.addBed({ firstName: 'Ada', lastName: '<b>Wren</b>' }),
  ]);
  const notices = async () => {
    await stack.run();
    return (await stack.outbox(nurse.emailAddress)).reverse();
  };
  /** Sends readings as they fall due, ten seconds at a time. */
  const play = async (count: number, Hr: (second: number) => number) => {
    const start = stack.now();
    const readings = seconds(start, count, (second) => ({ Hr: Hr(second) }));
    for (let at = 0; at < count; at += 10) {
      await stack.advance(10 * SECOND);
      await bed.send(readings.slice(at, at + 10));
      await stack.run();
    }
    return start;
  };
  return { bed, notices, play };
}

test('a value that hovers at its limit gives one alarm, one notice and one clearing', async () => {
  const { bed, notices, play } = await ward();
  const start = await play(381, (second) =>
    second < 20 ? 115 : second < 320 ? 99 + 2 * (second % 2) : 90,
  );
  expect(await bed.alarms()).toMatchObject([
    {
      type: 'HrHigh',
      priority: 'medium',
      value: 115,
      late: false,
      openedAt: iso(start + 15 * SECOND),
      clearedAt: iso(start + 380 * SECOND),
    },
  ]);
  expect(await notices()).toHaveLength(1);
});

test('each breach gets its own alarm, and a notice with its own value and time', async () => {
  const { bed, notices, play } = await ward();
  const start = await play(360, (second) => [120, 70, 140][Math.floor(second / 120)]!);
  expect(await bed.alarms()).toMatchObject([
    { value: 120, priority: 'medium' },
    { value: 140, priority: 'high', clearedAt: null },
  ]);
  const [, second, ...more] = await notices();
  expect(more).toEqual([]);
  expect(second?.subject).toContain('140');
  expect(second?.text).toContain(formatTime(start + 255 * SECOND, 'America/Chicago', 'h:mm:ss a'));
  expect(second?.html).toContain('&lt;b&gt;Wren');
});

test('alarms in a backlog are found behind the live readings, and share one summary', async () => {
  const { bed, notices } = await ward();
  const start = stack.now() - HOUR;
  const readings = seconds(start, 3600, (second) =>
    second % 1200 >= 200 && second % 1200 < 320 ? { Hr: 135 } : {},
  );
  await bed.send(readings.slice(-70));
  await bed.send(readings.slice(0, -70));

  expect(await bed.alarms()).toMatchObject(
    [0, 20, 40].map((minute) => ({
      late: true,
      openedAt: iso(start + minute * MINUTE + 215 * SECOND),
      clearedAt: iso(start + minute * MINUTE + 380 * SECOND),
    })),
  );
  await stack.run('watchdog');
  expect((await notices()).map(({ subject }) => subject)).toEqual([
    expect.stringContaining('3 earlier alarms'),
  ]);
});

test('a reading stamped ahead blinds neither the rules nor the card', async () => {
  const { bed } = await ward();
  const now = stack.now();
  await bed.send(seconds(now + 55 * SECOND, 1));
  await bed.send(seconds(now - 20 * SECOND, 20, { Hr: 140 }), 5);
  expect(await bed.alarms()).toMatchObject([
    { type: 'HrHigh', openedAt: iso(now - 5 * SECOND), clearedAt: null },
  ]);
  expect((await bed.live())?.reading).toMatchObject({ Hr: 140 });
});

test('a breach whose readings arrive newest first still opens its alarm, which later clears', async () => {
  const { bed } = await ward();
  const start = stack.now() - 2 * MINUTE;
  await bed.send(seconds(start, 20, { Rr: 5 }).reverse(), 1);
  await bed.send(seconds(start + 20 * SECOND, 61));
  expect(await bed.alarms()).toMatchObject([
    { type: 'RrLow', priority: 'high', clearedAt: iso(start + 80 * SECOND) },
  ]);
});
