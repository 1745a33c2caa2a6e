import { SECOND } from '../../platform/time/units';

const TOLERANCE = 2 * SECOND;

/**
 * Lines up several sensors' samples, each list oldest first. Samples of different sensors within
 * two seconds of each other take the earliest one's time. None is dropped or reordered.
 */
export function matchSamples<T extends { time: number }>(lists: T[][]): T[][] {
  const sensorsAt = new Map<number, number[]>();
  lists.forEach((list, sensor) => {
    for (const { time } of list) sensorsAt.set(time, [...(sensorsAt.get(time) ?? []), sensor]);
  });

  const matchedTime = new Map<number, number>();
  let group = { time: -Infinity, sensors: [] as number[] };
  for (const [time, sensors] of [...sensorsAt].sort(([a], [b]) => a - b)) {
    const joins =
      time - group.time <= TOLERANCE && !sensors.some((sensor) => group.sensors.includes(sensor));
    group = joins
      ? { time: group.time, sensors: [...group.sensors, ...sensors] }
      : { time, sensors };
    matchedTime.set(time, group.time);
  }
  return lists.map((list) =>
    list.map((sample) => ({ ...sample, time: matchedTime.get(sample.time) ?? sample.time })),
  );
}
