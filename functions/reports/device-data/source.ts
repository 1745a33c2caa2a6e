import type { Caller } from '#domain/people/access/scope';
import type { Filter, KeyCodes } from '#domain/reports/device-data/criteria';
import type { Summary } from '#domain/reports/device-data/summary';
import type { DataRecord, Values } from '#domain/sensors/models/record';
import { InvalidError } from '../../platform/errors';
import type { Grain } from '../../readings/history';

/** The most records that one query may read, whether or not they match. */
export const MAX_RECORDS_READ = 100_000;

/** What to read. Each part narrows the caller's scope, and has been checked to lie within it. */
export interface Reach extends Filter {
  caller: Caller;
  now: number;
  companyId?: string;
  userIds?: string[];
  deviceIds?: string[];
  setId?: string;
}

export interface Change {
  caller: Caller;
  now: number;
  /** Absent for a new record. */
  recordId?: string;
  setId?: string;
  /** Whose a new record is, if not the caller's. */
  userId?: string;
  /** Only what was sent. A code that is present without a value is being cleared. */
  values: Values;
  /** What the caller believes that the record holds. */
  expected?: Values;
}

/** Where one model's records are. The query engine does everything else. */
export interface DataSource extends KeyCodes {
  /** Whether reading it is looking at a resident's health, which is audited. */
  isHealthData?: boolean;
  /** At least the records in reach. The engine drops any that the filter does not want. */
  read(reach: Reach): Promise<DataRecord[]>;
  /** A short cut for a long series: the newest matching record of each assignment. */
  readLatest?(reach: Reach): Promise<DataRecord[]>;
  /** A short cut for a long series: the records in reach that have these ids. */
  readByIds?(ids: string[], reach: Reach): Promise<DataRecord[]>;
  /** A short cut for a long series: summaries of exactly the records in the range. */
  summarise?(reach: Reach, grain: Grain): Promise<Summary[]>;
  /** A record as it counts in an aggregate, if not whole. */
  counted?(record: DataRecord): DataRecord;
  /** Whether `save` holds a change to its `expected`. */
  checksExpected?: boolean;
  /** Checks, stores and audits a change. */
  save?(change: Change): Promise<DataRecord>;
  /** For a model of which only some records can be deleted. The others are left alone. */
  canDelete?(record: DataRecord): boolean;
  /** Deletes records that `read` gave this caller, and audits that. */
  delete?(records: DataRecord[], reach: Reach): Promise<void>;
}

export function tooWide(limit: number, what: string): InvalidError {
  return new InvalidError(
    `This query would read more than ${limit.toLocaleString('en-US')} ${what}. Ask for a shorter time, or for fewer people.`,
    'deviceCriteria',
  );
}

/** Counts what a query has read, across its sensors, and stops it at the limit. */
export function readBudget(limit: number, what: string): (count: number) => void {
  let spent = 0;
  return (count) => {
    spent += count;
    if (spent > limit) throw tooWide(limit, what);
  };
}
