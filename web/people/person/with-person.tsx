import type { ReactNode } from 'react';
import { useParams } from 'react-router-dom';
import type { CustomField, FieldArea } from '#domain/people/custom-fields';
import type { UserView } from '#domain/people/routes/people-shapes';
import { useApi } from '../../shared/api/queries';
import { Loaded } from '../../shared/parts/loaded';
import { FRESH } from '../../shared/records/fresh';

export function WithFields({
  area,
  children,
}: {
  area: FieldArea;
  children(fields: CustomField[]): ReactNode;
}): ReactNode {
  const fields = useApi('GET /user/custom-field', { query: { fieldArea: area } }, FRESH);
  return <Loaded query={fields}>{({ content }) => children(content)}</Loaded>;
}

interface Props {
  /** Key the form by the person's id, so that it starts afresh for another. */
  children(fields: CustomField[], person?: UserView): ReactNode;
}

/** Loads what a person's form needs: the fields, and the person if the address has an `:id`. */
export function WithPerson({ children }: Props): ReactNode {
  const { id = '' } = useParams();
  const query = useApi('GET /user/user/{id}', { params: { id } }, { ...FRESH, enabled: id !== '' });
  if (!id) return <WithFields area="UserProfile">{children}</WithFields>;
  return (
    <Loaded query={query}>
      {(person) =>
        children(
          person.customData.map(({ field }) => field),
          person,
        )
      }
    </Loaded>
  );
}
