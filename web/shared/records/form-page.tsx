import Button from '@cloudscape-design/components/button';
import Container from '@cloudscape-design/components/container';
import Header from '@cloudscape-design/components/header';
import type { ReactNode } from 'react';
import { useNavigate } from 'react-router-dom';
import { Buttons } from '../parts/buttons';
import styles from './records.module.css';

interface Props {
  children: ReactNode;
  /** Where Cancel leads. */
  backTo: string;
  /** Without this there is no Save button. */
  onSave?(): void;
  saveLabel?: string;
  isSaving?: boolean;
}

/** A form made of cards. */
export function FormPage({
  children,
  backTo,
  onSave,
  saveLabel = 'Save',
  isSaving,
}: Props): ReactNode {
  const navigate = useNavigate();
  return (
    <form
      className={styles.page}
      noValidate
      onSubmit={(event) => {
        event.preventDefault();
        if (!isSaving) onSave?.();
      }}
    >
      {children}
      <Buttons>
        <Button variant="link" formAction="none" onClick={() => void navigate(backTo)}>
          {onSave ? 'Cancel' : 'Back'}
        </Button>
        {onSave && (
          <Button variant="primary" loading={isSaving}>
            {saveLabel}
          </Button>
        )}
      </Buttons>
    </form>
  );
}

interface CardProps {
  title: string;
  description?: string;
  /** Buttons in the heading. Give each `formAction="none"`. */
  actions?: ReactNode;
  children: ReactNode;
}

/** Fields in as many columns as fit. */
export function Card({ title, children, ...header }: CardProps): ReactNode {
  return (
    <Container header={<Header {...header}>{title}</Header>}>
      <div className={styles.fields}>{children}</div>
    </Container>
  );
}
