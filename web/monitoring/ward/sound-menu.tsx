import ButtonDropdown from '@cloudscape-design/components/button-dropdown';
import type { ReactNode } from 'react';
import { useMatch, useNavigate } from 'react-router-dom';
import { isCaregiver } from '../../shared/session/home';
import { useUser } from '../../shared/session/user';
import { soundingWard, useSoundingWard } from './sounding-ward';

const STOP = { id: 'stop', text: 'Stop sounding', secondaryText: 'Until you open the board again' };

/** Shows on other pages that the board is still sounding, and leads back to it. */
export function SoundMenu(): ReactNode {
  const choice = useSoundingWard();
  const mayStop = !isCaregiver(useUser().effectiveRole);
  const isOnBoard = useMatch('/admin/ward');
  const navigate = useNavigate();
  if (!choice || isOnBoard) return null;

  const board = `/admin/ward?supplierId=${choice.supplierId}${choice.onlyMine ? '&mine=yes' : ''}`;
  return (
    <ButtonDropdown
      variant="icon"
      iconName="audio-full"
      ariaLabel="The ward board's alarms sound here too"
      expandToViewport
      items={[
        { id: 'back', text: 'Back to the ward board', secondaryText: 'Its alarms sound here too' },
        ...(mayStop ? [STOP] : []),
      ]}
      onItemClick={({ detail }) =>
        detail.id === 'back' ? void navigate(board) : soundingWard.set(undefined)
      }
    />
  );
}
