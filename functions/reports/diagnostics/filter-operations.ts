import { paginate } from '#domain/platform/api/common';
import { iso } from '#domain/platform/time/units';
import type { GraphFilter } from '#domain/reports/diagnostics/graph-filter';
import type { FilterView } from '#domain/reports/routes/diagnostics';
import type { Operation } from '../../platform/http/request';
import { deleteFilter, listFilters, saveFilter } from './filter-store';

export const getFilters: Operation<'GET /diagnostic/filters'> = async ({ caller, query }) =>
  paginate((await listFilters(caller.scope)).map(viewFilter), query);

export const addFilter: Operation<'POST /diagnostic/filters'> = async ({ caller, body }) =>
  viewFilter(await saveFilter(caller, body));

export const removeFilter: Operation<'DELETE /diagnostic/filters/{filterId}'> = ({
  caller,
  params,
}) => deleteFilter(caller, params.filterId);

function viewFilter(filter: GraphFilter): FilterView {
  return { ...filter, startTime: iso(filter.startTime), savedAt: iso(filter.savedAt) };
}
