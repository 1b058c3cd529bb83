import {
  Button,
  makeStyles,
  Menu,
  MenuButton,
  MenuItem,
  MenuItemCheckbox,
  MenuList,
  MenuPopover,
  MenuTrigger,
  tokens,
  Toolbar,
  ToolbarButton,
} from '@fluentui/react-components';
import { AddRegular } from '@fluentui/react-icons/svg/add';
import { ArrowAutofitDownRegular } from '@fluentui/react-icons/svg/arrow-autofit-down';
import { ArrowDownRegular } from '@fluentui/react-icons/svg/arrow-down';
import { ArrowRedoRegular } from '@fluentui/react-icons/svg/arrow-redo';
import { ArrowUndoRegular } from '@fluentui/react-icons/svg/arrow-undo';
import { ArrowUpRegular } from '@fluentui/react-icons/svg/arrow-up';
import { CopyRegular } from '@fluentui/react-icons/svg/copy';
import { DeleteRegular } from '@fluentui/react-icons/svg/delete';
import { GroupListRegular } from '@fluentui/react-icons/svg/group-list';
import { OptionsRegular } from '@fluentui/react-icons/svg/options';
import { TableEditRegular } from '@fluentui/react-icons/svg/table-edit';
import { memo, type ReactElement, type ReactNode } from 'react';
import { Row } from '../../foundation/controls/layout/layout.tsx';
import { COLUMN_GROUP_LABELS, type ColumnGroup } from './grid/grid-columns.ts';

export type LineDialog = 'picker' | 'secure-access' | 'import' | 'bulk' | 'section' | 'keys';
export type ToolbarCommand =
  | LineDialog
  | 'configure'
  | 'duplicate'
  | 'fill-down'
  | 'move-up'
  | 'move-down'
  | 'remove'
  | 'undo'
  | 'redo';

const useStyles = makeStyles({
  root: {
    display: 'flex',
    flexWrap: 'wrap',
    justifyContent: 'space-between',
    gap: tokens.spacingHorizontalS,
    padding: `${tokens.spacingVerticalXS} ${tokens.spacingHorizontalS}`,
    containerType: 'inline-size',
    borderBottom: `1px solid ${tokens.colorNeutralStroke2}`,
  },
  tools: { padding: 0, marginLeft: 'auto' },
  plain: { minWidth: 0, padding: `0 ${tokens.spacingHorizontalS}`, minHeight: '32px' },
  // Where room is short, the words stay and the icons go.
  icon: { '@container (width < 720px)': { display: 'none' } },
});

/** What can be done to the ticked lines, or else to the line under the cursor. A new action is one more row. */
const LINE_COMMANDS: { command: ToolbarCommand; label: string; icon: ReactElement; keys?: string }[] = [
  { command: 'configure', label: 'Configure', icon: <OptionsRegular /> },
  { command: 'duplicate', label: 'Duplicate', icon: <CopyRegular /> },
  { command: 'bulk', label: 'Change a value', icon: <TableEditRegular /> },
  { command: 'fill-down', label: 'Fill down', icon: <ArrowAutofitDownRegular />, keys: 'Ctrl + D' },
  { command: 'section', label: 'Put in a section', icon: <GroupListRegular /> },
  { command: 'move-up', label: 'Move up', icon: <ArrowUpRegular />, keys: 'Alt + ↑' },
  { command: 'move-down', label: 'Move down', icon: <ArrowDownRegular />, keys: 'Alt + ↓' },
  { command: 'remove', label: 'Remove', icon: <DeleteRegular /> },
];

function SelectedLinesMenu({ hasLines, run }: Pick<Props, 'hasLines' | 'run'>): ReactNode {
  return (
    <Menu hasIcons>
      <MenuTrigger disableButtonEnhancement>
        <MenuButton appearance="subtle" className={useStyles().plain} disabledFocusable={!hasLines}>
          Selected lines
        </MenuButton>
      </MenuTrigger>
      <MenuPopover>
        <MenuList>
          {LINE_COMMANDS.map(({ command, label, icon, keys }) => (
            <MenuItem key={command} icon={icon} secondaryContent={keys} onClick={() => run(command)}>
              {label}
            </MenuItem>
          ))}
        </MenuList>
      </MenuPopover>
    </Menu>
  );
}

export interface ColumnChoice {
  offered: readonly ColumnGroup[];
  shown: readonly ColumnGroup[];
  inUse: readonly ColumnGroup[];
  onChange: (shown: ColumnGroup[]) => void;
}

function ColumnsMenu({ offered, shown, inUse, onChange }: ColumnChoice): ReactNode {
  return (
    <Menu
      checkedValues={{ groups: [...shown] }}
      onCheckedValueChange={(_event, { checkedItems }) => onChange(checkedItems as ColumnGroup[])}
    >
      <MenuTrigger disableButtonEnhancement>
        <MenuButton appearance="subtle" className={useStyles().plain}>
          Columns
        </MenuButton>
      </MenuTrigger>
      <MenuPopover>
        <MenuList>
          {offered.map((group) => (
            <MenuItemCheckbox key={group} name="groups" value={group} disabled={inUse.includes(group)}>
              {COLUMN_GROUP_LABELS[group]}
            </MenuItemCheckbox>
          ))}
        </MenuList>
      </MenuPopover>
    </Menu>
  );
}

interface Props {
  isEditable: boolean;
  hasLines: boolean;
  canUndo: boolean;
  canRedo: boolean;
  columns: ColumnChoice;
  run: (command: ToolbarCommand) => void;
}

export const LineToolbar = memo(function LineToolbar({
  isEditable,
  hasLines,
  canUndo,
  canRedo,
  columns,
  run,
}: Props): ReactNode {
  const styles = useStyles();
  const tool = (command: ToolbarCommand, label: string, icon: ReactElement, isEnabled: boolean): ReactNode => (
    <ToolbarButton
      className={styles.plain}
      icon={{ className: styles.icon, children: icon }}
      disabledFocusable={!isEnabled}
      onClick={() => run(command)}
    >
      {label}
    </ToolbarButton>
  );
  return (
    <div className={styles.root}>
      {isEditable && (
        <Row gap="xs">
          <Button icon={<AddRegular />} onClick={() => run('picker')}>
            Add products
          </Button>
          <Button appearance="subtle" className={styles.plain} onClick={() => run('secure-access')}>
            Secure access
          </Button>
          <Button appearance="subtle" className={styles.plain} onClick={() => run('import')}>
            Import
          </Button>
        </Row>
      )}
      <Toolbar aria-label="Line tools" className={styles.tools}>
        {isEditable && (
          <>
            <SelectedLinesMenu {...{ hasLines, run }} />
            {tool('undo', 'Undo', <ArrowUndoRegular />, canUndo)}
            {tool('redo', 'Redo', <ArrowRedoRegular />, canRedo)}
          </>
        )}
        <ColumnsMenu {...columns} />
      </Toolbar>
    </div>
  );
});
