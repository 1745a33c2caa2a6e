import Link, { type LinkProps } from '@cloudscape-design/components/link';
import type { ReactNode } from 'react';
import { useNavigate } from 'react-router-dom';

/** A link to another page of the portal, which does not reload it. */
export function PageLink({ to, ...rest }: LinkProps & { to: string }): ReactNode {
  const navigate = useNavigate();
  return (
    <Link
      variant="primary"
      {...rest}
      href={to}
      onFollow={(event) => {
        event.preventDefault();
        void navigate(to);
      }}
    />
  );
}
