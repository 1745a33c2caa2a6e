import type * as z from 'zod';
import { firmwareDetails } from '#domain/sensors/routes/firmware';
import { missing } from '../../shared/fields/problems';
import { schemaResolver } from '../../shared/fields/schema-resolver';
import { useBoundForm, type BoundForm } from '../../shared/fields/use-bound-form';

type Details = z.output<typeof firmwareDetails>;

export type FirmwareForm = BoundForm<Details>;

export function useFirmwareForm(stored: Partial<Details> = {}): FirmwareForm {
  const { name = '', description = '', displayVersion = '', fileName = '', fileHash = '' } = stored;
  return useBoundForm({
    defaultValues: { name, description, displayVersion, fileName, fileHash },
    check: (values) => missing(values, ['name', 'displayVersion', 'fileName', 'fileHash']),
    resolver: schemaResolver(firmwareDetails),
  });
}
