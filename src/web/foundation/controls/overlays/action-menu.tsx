import { Button, Menu, MenuButton, MenuItem, MenuList, MenuPopover, MenuTrigger } from '@fluentui/react-components';
import { MoreHorizontalRegular } from '@fluentui/react-icons/svg/more-horizontal';
import type { ReactNode } from 'react';

export interface MenuAction {
  label: string;
  onClick: () => void;
}

interface Props {
  label: string;
  /** Three dots, for a row of a table. */
  iconOnly?: boolean;
  /** False entries are left out, so each can be written `allowed && {…}`. */
  actions: readonly (MenuAction | false)[];
}

export function ActionMenu({ label, iconOnly, actions }: Props): ReactNode {
  const offered = actions.filter((action) => action !== false);
  if (offered.length === 0) return null;
  return (
    <Menu>
      <MenuTrigger disableButtonEnhancement>
        {iconOnly ? (
          <Button appearance="subtle" size="small" aria-label={label} icon={<MoreHorizontalRegular />} />
        ) : (
          <MenuButton>{label}</MenuButton>
        )}
      </MenuTrigger>
      <MenuPopover>
        <MenuList>
          {offered.map((action) => (
            <MenuItem key={action.label} onClick={action.onClick}>
              {action.label}
            </MenuItem>
          ))}
        </MenuList>
      </MenuPopover>
    </Menu>
  );
}
