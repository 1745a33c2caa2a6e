/** Lowest first. A subject may import only those before it. */
const SUBJECTS = ['people', 'sensors', 'readings', 'alarms', 'monitoring', 'reports', 'operations'];

const LEVELS = {
  domain: ['platform', ...SUBJECTS, 'api'],
  functions: ['platform', ...SUBJECTS, 'lambdas'],
  web: ['shared', ...SUBJECTS, 'shell'],
};

const oneWay = Object.entries(LEVELS).flatMap(([tree, levels]) =>
  levels.slice(0, -1).map((level, index) => ({
    name: 'imports-run-one-way',
    severity: 'error',
    from: { path: `^${tree}/${level}/` },
    to: { path: `^${tree}/(${levels.slice(index + 1).join('|')})/` },
  })),
);

export default {
  forbidden: [
    ...oneWay,
    {
      name: 'only-stores-touch-tables',
      severity: 'error',
      from: { pathNot: '-store\\.ts$|^functions/operations/migrate/' },
      to: { path: '^functions/platform/dynamo/tables\\.ts$' },
    },
    {
      name: 'no-cycles',
      severity: 'error',
      from: {},
      to: { circular: true, viaOnly: { dependencyTypesNot: ['type-only'] } },
    },
  ],
  options: {
    includeOnly: '^(domain|functions|web)/',
    exclude: '\\.test\\.ts$',
    tsPreCompilationDeps: true,
  },
};
