import SpaceBetween from '@cloudscape-design/components/space-between';
import type { ReactNode } from 'react';

/** A column of fields that Enter submits. */
export function Form({ onSubmit, children }: { onSubmit(): void; children: ReactNode }): ReactNode {
  return (
    <form
      noValidate
      onSubmit={(event) => {
        event.preventDefault();
        // React passes events up through a dialog to any form that opened it.
        event.stopPropagation();
        onSubmit();
      }}
    >
      <SpaceBetween size="m">{children}</SpaceBetween>
    </form>
  );
}
