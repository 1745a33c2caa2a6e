import { useQuery, type UseQueryResult } from '@tanstack/react-query';
import { neededAttention } from '#domain/alarms/attention';
import type { AlarmView } from '#domain/alarms/routes/alarms';
import { indexBy } from '#domain/platform/collections';
import { MINUTE, SECOND } from '#domain/platform/time/units';
import { api } from '../api/client';
import { queryClient } from '../api/queries';
import { session } from '../session/session';
import { changedAlarms } from './connection';
import { useLiveOptions } from './use-live';

const QUERY_KEY = ['GET /alarms', 'attention'];
/** The list's index lags a moment on AWS. */
const INDEX_LAG = 5 * SECOND;

/** What the socket said lately. It may be newer than an answer that was already on its way. */
let heard: { alarm: AlarmView; at: number }[] = [];

session.subscribe(() => {
  if (!session.get().user) heard = [];
});

changedAlarms.subscribe(() => {
  const at = Date.now();
  heard = [
    ...heard.filter((news) => at - news.at < MINUTE),
    ...changedAlarms.get().map((alarm) => ({ alarm, at })),
  ];
  queryClient.setQueryData<AlarmView[]>(
    QUERY_KEY,
    (list) => list && withHeardSince(at - INDEX_LAG, list),
  );
  void queryClient.invalidateQueries({
    queryKey: ['GET /alarms/{alarmId}'],
    predicate: ({ queryKey }) =>
      changedAlarms.get().some(({ alarmId }) => JSON.stringify(queryKey).includes(alarmId)),
  });
});

function withHeardSince(since: number, list: AlarmView[]): AlarmView[] {
  const byId = indexBy(list, ({ alarmId }) => alarmId);
  for (const { alarm, at } of heard) {
    if (at >= since && alarm.version > (byId.get(alarm.alarmId)?.version ?? -1))
      byId.set(alarm.alarmId, alarm);
  }
  return [...byId.values()].filter(neededAttention);
}

async function fetchAll(): Promise<AlarmView[]> {
  const askedAt = Date.now();
  const list: AlarmView[] = [];
  for (let pageNumber = 0, pages = 1; pageNumber < pages; pageNumber++) {
    const page = await api('GET /alarms', {
      query: { state: 'attention', pageNumber, pageSize: 500 },
    });
    list.push(...page.content);
    pages = page.totalPages;
  }
  return withHeardSince(askedAt - INDEX_LAG, list);
}

/** The open alarms, and the high ones that cleared before anyone saw them. Kept current. */
export function useAlarmsNeedingAttention(): UseQueryResult<AlarmView[]> {
  return useQuery({
    queryKey: QUERY_KEY,
    queryFn: fetchAll,
    staleTime: INDEX_LAG,
    ...useLiveOptions(),
  });
}

export function useOpenAlarms(): AlarmView[] {
  return (
    useAlarmsNeedingAttention().data?.filter((alarm) => neededAttention(alarm) === 'open') ?? []
  );
}
