import type { Head, HeadState } from '#domain/readings/head';
import type { Key } from '../platform/dynamo/item';
import { readings } from '../platform/dynamo/tables';

/** One write unit, less the key, the attribute names and the format number. */
const HEAD_BYTES = 1024 - 100;
const HEAD_FORMAT = 1;

/** The state is one JSON string: it is read and written whole, many times a second. */
interface HeadItem {
  id: string;
  format: number;
  state: string;
  open: Uint8Array;
}

const keyOf = (assignmentId: string): Key => ({ pk: assignmentId, sk: 'head' });

/** By assignment id. An assignment that has had no reading has no head. */
export async function getHeads(assignmentIds: string[]): Promise<Map<string, Head>> {
  const items = await readings.getMany<HeadItem>(assignmentIds.map(keyOf));
  return new Map(
    items.map((item) => [item.id, { ...stateOf(item), assignmentId: item.id, open: item.open }]),
  );
}

/** The same without the open readings, which are most of a head. */
export async function getHeadStates(assignmentIds: string[]): Promise<Map<string, HeadState>> {
  const keys = assignmentIds.map(keyOf);
  const items = await readings.getMany<Omit<HeadItem, 'open'>>(keys, ['id', 'format', 'state']);
  return new Map(items.map((item) => [item.id, stateOf(item)]));
}

function stateOf({ format, state }: Omit<HeadItem, 'open'>): HeadState {
  if (format !== HEAD_FORMAT) throw new Error(`Head format ${format} is unknown`);
  return JSON.parse(state) as HeadState;
}

/** How many bytes of open readings fit beside this state. */
export function roomBeside(state: HeadState): number {
  return HEAD_BYTES - JSON.stringify(state).length;
}

/** Only ingest writes heads, and it handles each sensor in one place at a time, so no condition. */
export function putHeads(heads: Head[]): Promise<void> {
  return readings.putAll(
    heads.map(({ assignmentId, open, ...state }) => {
      const item: HeadItem = {
        id: assignmentId,
        format: HEAD_FORMAT,
        state: JSON.stringify(state),
        open,
      };
      return [keyOf(assignmentId), item];
    }),
  );
}
