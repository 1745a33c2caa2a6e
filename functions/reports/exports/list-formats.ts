import type { Operation } from '../../platform/http/request';
import { getSubject } from './subject';

export const listFormats: Operation<'GET /export-formats'> = async ({ caller, query }) => {
  const { formats } = await getSubject(caller, query);
  return { formats };
};
