import { AlertRegular } from '@fluentui/react-icons/svg/alert';
import { lazy, type ReactNode } from 'react';
import { HeaderButton } from './header-button.tsx';

const BroadcastPanel = lazy(() => import('../../features/broadcasts/broadcast-panel.tsx'));

export function BroadcastsButton({ unread }: { unread: number }): ReactNode {
  return (
    <HeaderButton
      label={unread > 0 ? `Broadcasts, ${unread} unread` : 'Broadcasts'}
      face={<AlertRegular />}
      count={unread}
    >
      {({ onClose }) => <BroadcastPanel onClose={onClose} />}
    </HeaderButton>
  );
}
