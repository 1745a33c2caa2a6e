import Alert from '@cloudscape-design/components/alert';
import Button from '@cloudscape-design/components/button';
import type { ReactNode } from 'react';
import { useStore } from '../../shared/state/store';
import styles from './sound-warning.module.css';
import { useSoundingWard } from './sounding-ward';
import { isSoundBlocked, wakeSpeaker } from './tones';

export function SoundWarning(): ReactNode {
  const isBlocked = useStore(isSoundBlocked);
  if (!useSoundingWard() || !isBlocked) return null;
  return (
    <div className={styles.warning}>
      <Alert
        type="warning"
        header="Sound is off"
        action={
          <Button iconName="audio-full" onClick={wakeSpeaker}>
            Turn sound on
          </Button>
        }
      >
        This browser keeps alarms silent until you click or tap the page.
      </Alert>
    </div>
  );
}
