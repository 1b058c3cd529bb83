import { makeStyles, Menu, MenuList, MenuPopover, tokens } from '@fluentui/react-components';
import type { ReactNode } from 'react';
import type { PopupProps } from '../../../app/shell/header-button.tsx';
import { Stack } from '../layout/layout.tsx';
import { useReturnFocus } from './use-return-focus.ts';

const useStyles = makeStyles({
  popover: { width: '280px' },
  summary: {
    marginBottom: tokens.spacingVerticalXS,
    padding: `${tokens.spacingVerticalS} ${tokens.spacingHorizontalS} ${tokens.spacingVerticalM}`,
    borderBottom: `1px solid ${tokens.colorNeutralStroke2}`,
    overflowWrap: 'anywhere',
  },
});

interface Props extends PopupProps {
  label: string;
  summary: ReactNode;
  children: ReactNode;
}

export function HeaderMenu({ anchor, onClose, label, summary, children }: Props): ReactNode {
  const styles = useStyles();
  useReturnFocus();
  return (
    <Menu
      open
      positioning={{ target: anchor, position: 'below', align: 'end', offset: 6 }}
      // The button closes the menu itself, and would otherwise open it again.
      onOpenChange={({ target }, { open }) => !open && !anchor.contains(target as Node) && onClose()}
    >
      <MenuPopover className={styles.popover}>
        <Stack gap="xs" className={styles.summary}>
          {summary}
        </Stack>
        <MenuList aria-label={label} aria-labelledby={undefined}>
          {children}
        </MenuList>
      </MenuPopover>
    </Menu>
  );
}
