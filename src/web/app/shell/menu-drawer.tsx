import { Button, DrawerBody, DrawerHeader, OverlayDrawer } from '@fluentui/react-components';
import { DismissRegular } from '@fluentui/react-icons/svg/dismiss';
import type { ReactNode } from 'react';
import { Row } from '../../foundation/controls/layout/layout.tsx';
import { Logo } from '../../foundation/controls/layout/logo.tsx';
import { useReturnFocus } from '../../foundation/controls/overlays/use-return-focus.ts';
import { MainMenu } from './main-menu.tsx';

interface Props {
  pendingApprovals: number;
  onClose: () => void;
}

/** The sidebar, opened over a window that has no room to keep it beside the screen. */
export default function MenuDrawer({ pendingApprovals, onClose }: Props): ReactNode {
  useReturnFocus();
  return (
    <OverlayDrawer open aria-label="Menu" style={{ width: 'min(450px, 100vw)' }} onOpenChange={onClose}>
      <DrawerHeader style={{ padding: '14px 12px 14px 20px' }}>
        <Row spread>
          <Logo />
          <Button appearance="subtle" aria-label="Close" icon={<DismissRegular />} onClick={onClose} />
        </Row>
      </DrawerHeader>
      <DrawerBody style={{ padding: '0 8px 16px' }}>
        <MainMenu pendingApprovals={pendingApprovals} onNavigate={onClose} />
      </DrawerBody>
    </OverlayDrawer>
  );
}
