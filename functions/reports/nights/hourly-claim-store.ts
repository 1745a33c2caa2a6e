import { HOUR, floorTo } from '#domain/platform/time/units';
import { tryCommit } from '../../platform/dynamo/commit';
import type { Key } from '../../platform/dynamo/item';
import { records } from '../../platform/dynamo/tables';
import { SETTLED_AFTER } from './kept-measures';

const KEY: Key = { pk: 'night-keeper', sk: 'round' };

interface Claim {
  hour: number;
  version: number;
}

/** True for one caller each hour, as soon as the nights that ended on that hour can be kept. */
export async function claimRound(now: number): Promise<boolean> {
  const hour = floorTo(now - SETTLED_AFTER, HOUR);
  const last = (await records.get<Claim>(KEY)) ?? { hour: 0, version: 0 };
  return last.hour < hour && tryCommit([records.save(KEY, { ...last, hour })]);
}
