import type { ReactNode } from 'react';
import type { AlarmView } from '#domain/alarms/routes/alarms';
import { useAwayQuestion } from '../../alarms/use-away-question';
import styles from './bed-tile.module.css';

interface Props {
  alarm: AlarmView;
  residentName: string;
}

/** Asks on a tile whether a resident who is marked away is back. */
export function TileQuestion({ alarm, residentName }: Props): ReactNode {
  const { question, choices, isPending } = useAwayQuestion(alarm, residentName);
  return (
    <div className={styles.question} role="group" aria-label={question}>
      <strong>{question}</strong>
      {choices.map(({ label, choose }) => (
        <button
          key={label}
          type="button"
          disabled={isPending}
          // The tiles move after the first click, so the second of a pair could hit another bed's.
          onClick={({ detail }) => detail < 2 && choose()}
        >
          {label}
        </button>
      ))}
    </div>
  );
}
