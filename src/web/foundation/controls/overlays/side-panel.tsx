import {
  Button,
  DrawerBody,
  DrawerFooter,
  DrawerHeader,
  DrawerHeaderTitle,
  makeStyles,
  OverlayDrawer,
} from '@fluentui/react-components';
import { DismissRegular } from '@fluentui/react-icons/svg/dismiss';
import type { ReactNode } from 'react';
import { Stack } from '../layout/layout.tsx';
import { useReturnFocus } from './use-return-focus.ts';

const useStyles = makeStyles({
  drawer: { width: 'min(500px, 100vw)', '@media (min-width: 1400px)': { width: '700px' } },
});

interface Props {
  title: string;
  onClose: () => void;
  actions?: ReactNode;
  children: ReactNode;
}

/** Open while it is rendered. */
export function SidePanel({ title, onClose, actions, children }: Props): ReactNode {
  useReturnFocus();
  return (
    <OverlayDrawer open position="end" className={useStyles().drawer} onOpenChange={onClose}>
      <DrawerHeader>
        <DrawerHeaderTitle
          action={<Button appearance="subtle" aria-label="Close" icon={<DismissRegular />} onClick={onClose} />}
        >
          {title}
        </DrawerHeaderTitle>
      </DrawerHeader>
      <DrawerBody>
        <Stack>{children}</Stack>
      </DrawerBody>
      {actions && <DrawerFooter>{actions}</DrawerFooter>}
    </OverlayDrawer>
  );
}
