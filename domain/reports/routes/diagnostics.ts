import * as z from 'zod';
import { MANUFACTURER } from '../../people/access/roles';
import type { RouteList } from '../../people/access/route';
import { id, instant, isoTime, page, pageQuery, timeZone } from '../../platform/api/common';
import { INTERVALS } from '../../platform/time/intervals';
import { macAddress } from '../../sensors/mac';
import { READING_PROPERTIES } from '../../sensors/reading';
import { GRAPH_TIME_FORMATS } from '../diagnostics/graph-filter';

const property = z.enum(READING_PROPERTIES);
const source = z.object({ residentId: id, mac: macAddress });

const settings = z.object({
  sources: z.array(source).min(1).max(3, 'A filter has at most three sensors.'),
  properties: z.tuple([property, property]),
  timeFormat: z.enum(GRAPH_TIME_FORMATS),
  interval: z.enum(INTERVALS.map(({ label }) => label)),
  startTime: instant,
  timezone: timeZone.default('UTC'),
});

const filterView = settings.extend({
  filterId: z.string(),
  sources: z.array(
    z.object({
      residentId: z.string(),
      mac: z.string(),
      residentName: z.string(),
      friendlyName: z.string(),
    }),
  ),
  startTime: isoTime,
  timezone: z.string(),
  createdById: z.string(),
  createdByName: z.string(),
  savedAt: isoTime,
});

export type FilterView = z.infer<typeof filterView>;

export const diagnosticRoutes = {
  'GET /diagnostic/filters': {
    summary: "The diagnostic panel's saved filters, newest first",
    roles: MANUFACTURER,
    query: pageQuery,
    response: page(filterView),
  },
  'POST /diagnostic/filters': {
    summary: 'Save a filter of the diagnostic panel',
    roles: MANUFACTURER,
    body: settings,
    response: filterView,
    status: 201,
  },
  'DELETE /diagnostic/filters/{filterId}': {
    summary: 'Delete a saved filter',
    roles: MANUFACTURER,
  },
} satisfies RouteList;
