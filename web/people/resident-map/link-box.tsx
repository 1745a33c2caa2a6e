import Checkbox from '@cloudscape-design/components/checkbox';
import type { ReactNode } from 'react';
import type { ResidentMap } from '#domain/people/routes/profiles';
import { MESSAGES } from '#domain/platform/messages';
import { queryClient, useChange } from '../../shared/api/queries';

interface Props {
  resident: ResidentMap['content'][number];
  person: ResidentMap['people'][number];
  isLocked: boolean;
}

/** One cell of the map. A tick is saved at once, and springs back if it is refused. */
export function LinkBox({ resident, person, isLocked }: Props): ReactNode {
  const { residentId } = resident;
  const { userId } = person;
  const change = useChange('PUT /user/resident-map', { success: MESSAGES.updated });

  function save(linked: boolean): void {
    if (change.isPending) return;
    change.mutate(
      { body: { residentId, userId, linked } },
      { onSuccess: () => remember(residentId, userId, linked) },
    );
  }

  return (
    <Checkbox
      ariaLabel={`${person.fullName} and ${resident.fullName}`}
      checked={
        change.isPending ? change.variables.body.linked : resident.linkedIds.includes(userId)
      }
      readOnly={isLocked}
      onChange={({ detail }) => save(detail.checked)}
    />
  );
}

/** The map is read through indexes that lag, so asking again at once could show the old state. */
function remember(residentId: string, userId: string, isLinked: boolean): void {
  const revise = (row: Props['resident']): Props['resident'] => {
    if (row.residentId !== residentId) return row;
    const others = row.linkedIds.filter((id) => id !== userId);
    return { ...row, linkedIds: isLinked ? [...others, userId] : others };
  };
  queryClient.setQueriesData<ResidentMap>(
    { queryKey: ['GET /user/resident-map'] },
    (map) => map && { ...map, content: map.content.map(revise) },
  );
}
