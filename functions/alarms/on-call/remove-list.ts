import type { Company } from '#domain/people/company';
import type { Write } from '../../platform/dynamo/commit';
import { deleteOnCallList, getOnCallList } from './on-call-store';
import { deleteTopic } from './topic';

/** For a company that is being deleted. Its topic goes at once, and the list with the answer. */
export async function removeOnCallList(company: Company): Promise<Write> {
  await deleteTopic(await getOnCallList(company));
  return deleteOnCallList(company.companyId);
}
