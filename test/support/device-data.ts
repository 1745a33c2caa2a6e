import type { ApiClient } from '#device-sim/api-client';
import type { ErrorBody, Page } from '#domain/platform/api/common';
import type { RecordView } from '#domain/reports/routes/data-shapes';
import type { TestBed } from './world';

export const LIST = 'POST /data/devicedata-advanced';
export const LATEST = 'POST /data/devicedata-advanced/owner';
export const AGGREGATE = 'POST /data/devicedata/aggregate-advanced';

export const of = (bed: TestBed, deviceDataModelId: string, rest: object = {}) => ({
  deviceDataModelId,
  ownerFilter: { users: [bed.residentId] },
  ...rest,
});

export const plain = ({ data }: RecordView) =>
  Object.fromEntries(Object.entries(data).map(([code, { value }]) => [code, value]));

/** The values of each record that a query answers with. */
export async function rows(api: ApiClient, route: string, body: object, query: object = {}) {
  const response = await api.send(route, { body, query });
  if (!response.ok) throw new Error(await response.text());
  return ((await response.json()) as Page<RecordView>).content.map(plain);
}

export async function refusal(api: ApiClient, route: string, input: object) {
  const response = await api.send(route, input);
  return { status: response.status, ...((await response.json()) as ErrorBody) };
}
