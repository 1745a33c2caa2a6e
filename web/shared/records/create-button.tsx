import Button from '@cloudscape-design/components/button';
import type { ReactNode } from 'react';
import { useNavigate } from 'react-router-dom';

/** A list's main button, which leads to its empty form. */
export function CreateButton({ to, children }: { to: string; children: string }): ReactNode {
  const navigate = useNavigate();
  return (
    <Button variant="primary" onClick={() => void navigate(to)}>
      {children}
    </Button>
  );
}
