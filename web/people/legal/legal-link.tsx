import Link from '@cloudscape-design/components/link';
import type { ReactNode } from 'react';
import { DOCUMENTS } from './documents';

/** Opens in a new tab, so that the form or dialog that asks for agreement stays as it is. */
export function LegalLink({ document }: { document: keyof typeof DOCUMENTS }): ReactNode {
  return (
    <Link
      external
      variant="primary"
      href={`/${document}`}
      externalIconAriaLabel="Opens in a new tab"
    >
      {DOCUMENTS[document].title}
    </Link>
  );
}
