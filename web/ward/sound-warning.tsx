import Alert from '@cloudscape-design/components/alert';
import Button from '@cloudscape-design/components/button';
import type { ReactNode } from 'react';
import { useStore } from '../state/store';
import { isSoundBlocked, wakeSpeaker } from './tones';

export function SoundWarning(): ReactNode {
  if (!useStore(isSoundBlocked)) return null;
  return (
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
  );
}
