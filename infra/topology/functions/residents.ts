import { stayRoutes } from '#domain/monitoring/routes/stays';
import { importRoutes } from '#domain/operations/routes/imports';
import { assignmentRoutes } from '#domain/sensors/routes/assignments';
import type { FunctionSpec, Grant } from '../function-spec';
import { MANAGE_SOCKETS, apiFunction, bucket, invoke, readWrite, workerFunction } from '../grants';

/** What a function needs in order to end a resident's monitoring and have their data erased. */
export const ERASURE_GRANTS: Grant[] = [readWrite('alarms'), MANAGE_SOCKETS, invoke('erasure')];

export const RESIDENT_FUNCTIONS: FunctionSpec[] = [
  apiFunction(
    'assignments',
    'Which sensor watches whom, and who is away',
    { ...assignmentRoutes, ...stayRoutes },
    {
      grants: ERASURE_GRANTS,
    },
  ),
  workerFunction('erasure', 'Erases deleted data and closes the alarms of ended assignments', [
    readWrite('readings'),
    readWrite('alarms'),
    readWrite('logs'),
    MANAGE_SOCKETS,
  ]),
  apiFunction('imports', 'Reads and checks spreadsheets of residents', importRoutes, {
    grants: [bucket('imports', 'PutObject'), invoke('importer')],
  }),
  workerFunction('importer', "Stores a spreadsheet's residents and sensors", [
    bucket('imports', 'GetObject'),
  ]),
];
