import type { CustomData } from '#domain/people/custom-fields';
import type { CustomDataInput } from '#domain/people/routes/people-shapes';
import { companyThresholds } from '#domain/sensors/thresholds';
import { thresholds } from '#domain/sensors/thresholds-schema';
import { completeCustomData, refuseProblems } from '../custom-data';
import { listFields } from '../fields/field-store';

/** A company's custom data after a change. The default limits among it must be usable. */
export async function companyFields(
  company: { tenantId: string; customData?: CustomData },
  sent: CustomDataInput,
  now: number,
): Promise<CustomData> {
  const fields = await listFields(company.tenantId, 'Supplier');
  const customData = completeCustomData(fields, company, sent, now);
  const issues = thresholds.safeParse(companyThresholds(customData)).error?.issues ?? [];
  refuseProblems(
    Object.fromEntries(issues.map(({ path, message }) => [`customData.${path.join()}`, message])),
  );
  return customData;
}
