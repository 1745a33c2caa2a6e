import type { ReadingProperty } from '../../sensors/reading';

export const GRAPH_TIME_FORMATS = ['sec', 'mins'] as const;

export const FUTURE_START = 'Start Time must not be in the future.';

export interface GraphSource {
  residentId: string;
  mac: string;
}

/** What the diagnostic panel shows: two signals of one to three sensors, over one period. */
export interface GraphSettings {
  sources: GraphSource[];
  properties: [ReadingProperty, ReadingProperty];
  timeFormat: (typeof GRAPH_TIME_FORMATS)[number];
  /** The label of one of the history intervals. */
  interval: string;
  startTime: number;
  timezone: string;
}

export interface GraphFilter extends GraphSettings {
  filterId: string;
  sources: (GraphSource & { residentName: string; friendlyName: string })[];
  createdById: string;
  createdByName: string;
  savedAt: number;
}
