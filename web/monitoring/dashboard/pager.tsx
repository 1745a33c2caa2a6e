import Button from '@cloudscape-design/components/button';
import { useEffect, type ReactNode } from 'react';
import type { Page } from '#domain/platform/api/common';
import { MESSAGES } from '#domain/platform/messages';
import { useQueryString } from '../../shared/state/use-query-string';
import styles from './dashboard.module.css';

export function Pager({
  content,
  pageNumber,
  pageSize,
  totalElements,
  totalPages,
}: Page<unknown>): ReactNode {
  const [{ page }, change] = useQueryString();
  const isPastEnd = totalPages > 0 && pageNumber >= totalPages && Number(page) >= totalPages;
  // A bookmarked page may be past the end by now, and must not look like a home with no sensors.
  useEffect(() => {
    if (isPastEnd) change({ page: totalPages - 1 });
  }, [change, isPastEnd, totalPages]);

  if (totalPages < 2) return null;
  const before = pageNumber * pageSize;
  return (
    <nav className={styles.pager} aria-label="Pages of sensors">
      <Button disabled={pageNumber === 0} onClick={() => change({ page: pageNumber - 1 })}>
        Prev
      </Button>
      {MESSAGES.sensorsShown(before + 1, before + content.length, totalElements)}
      <Button
        disabled={pageNumber + 1 >= totalPages}
        onClick={() => change({ page: pageNumber + 1 })}
      >
        Next
      </Button>
    </nav>
  );
}
