import { directoryRoutes } from '#domain/people/routes/directory';
import type { FunctionSpec } from '../function-spec';
import { apiFunction } from '../grants';

export const DIRECTORY_FUNCTIONS: FunctionSpec[] = [
  apiFunction('directory', 'Lists of people and companies', directoryRoutes),
];
