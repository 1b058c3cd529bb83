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
import { useCloseGuard } from './use-close-guard.tsx';
import { useReturnFocus } from './use-return-focus.ts';

const useStyles = makeStyles({
  drawer: { width: 'min(500px, 100vw)', '@media (min-width: 1400px)': { width: '700px' } },
});

interface Props {
  title: string;
  onClose: () => void;
  /** Closing it then asks first. */
  isDirty?: boolean;
  actions?: ReactNode;
  children: ReactNode;
}

/** Open while it is rendered. */
export function SidePanel({ title, onClose, isDirty = false, actions, children }: Props): ReactNode {
  const { requestClose, question } = useCloseGuard(isDirty, onClose);
  useReturnFocus();
  return (
    <OverlayDrawer open position="end" className={useStyles().drawer} onOpenChange={requestClose}>
      <DrawerHeader>
        <DrawerHeaderTitle
          action={<Button appearance="subtle" aria-label="Close" icon={<DismissRegular />} onClick={requestClose} />}
        >
          {title}
        </DrawerHeaderTitle>
      </DrawerHeader>
      <DrawerBody>
        <Stack>{children}</Stack>
      </DrawerBody>
      {actions && <DrawerFooter>{actions}</DrawerFooter>}
      {question}
    </OverlayDrawer>
  );
}
