import { readFileSync, readdirSync } from 'node:fs';
import { join } from 'node:path';
import { isDeepStrictEqual } from 'node:util';
import pMap from 'p-map';
import { readRecording } from '#device-sim/recording/parse-recording';
import { DAY, HOUR, MINUTE, SECOND, floorTo } from '#domain/platform/time/units';
import { TestStack } from '../support/stack';
import { Home } from '../support/world';

/**
 * Replays every CSV file of a folder over MQTT, one reading at a time, in tens and all at once, and
 * holds the API's answers against the folder's expected.json.
 */

const folder = process.argv[2];
if (!folder) {
  console.error('Usage: npm run check:recordings -- FOLDER');
  process.exit(2);
}
const expected = JSON.parse(readFileSync(join(folder, 'expected.json'), 'utf8'));
const runs = readdirSync(folder)
  .filter((name) => name.endsWith('.csv'))
  .flatMap((name) => [1, 10, Infinity].map((perMessage) => ({ name, perMessage })));

const stack = await TestStack.start({ optimised: true });
const home = await Home.create(stack);
// The recordings straddle the turn of an hour, where storage is at its most intricate.
const day = floorTo(stack.now(), DAY) - DAY;
const start = day + HOUR - 3 * MINUTE - 17 * SECOND;

async function passes({ name, perMessage }) {
  const { readings } = await readRecording(join(folder, name));
  const bed = await home.addBed();
  await bed.send(
    readings.map((reading) => ({ ...reading, t: start + reading.t * SECOND })),
    perMessage,
  );

  const [whole] = await bed.vitals('day', day, day + DAY);
  const rounded = (stats) => ({ ...stats, avg: Math.round(stats.avg * 1000) / 1000 });
  const found = {
    readings: (await bed.vitals('second', day, day + DAY)).length,
    Hr: rounded(whole.Hr),
    Rr: rounded(whole.Rr),
    alarms: (await bed.alarms()).map(({ type, openedAt }) => ({
      type,
      second: (Date.parse(openedAt) - start) / SECOND,
    })),
  };
  const isRight = isDeepStrictEqual(found, expected[name]);
  console.log(
    `${isRight ? 'ok  ' : 'FAIL'} ${name}, ${perMessage === Infinity ? 'all at once' : `${perMessage} at a time`}`,
  );
  if (!isRight)
    console.log(
      `  expected ${JSON.stringify(expected[name])}\n  found    ${JSON.stringify(found)}`,
    );
  return isRight;
}

try {
  const passed = (await pMap(runs, passes)).filter(Boolean).length;
  console.log(`recordings: ${passed} passed, ${runs.length - passed} failed`);
  process.exitCode = passed > 0 && passed === runs.length ? 0 : 1;
} finally {
  await stack.stop();
}
