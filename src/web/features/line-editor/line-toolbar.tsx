import {
  Button,
  makeStyles,
  Menu,
  MenuItemCheckbox,
  MenuList,
  MenuPopover,
  MenuTrigger,
  tokens,
  Toolbar,
  ToolbarButton,
  ToolbarDivider,
  Tooltip,
} from '@fluentui/react-components';
import { AddRegular } from '@fluentui/react-icons/svg/add';
import { ArrowAutofitDownRegular } from '@fluentui/react-icons/svg/arrow-autofit-down';
import { ArrowDownRegular } from '@fluentui/react-icons/svg/arrow-down';
import { ArrowRedoRegular } from '@fluentui/react-icons/svg/arrow-redo';
import { ArrowUndoRegular } from '@fluentui/react-icons/svg/arrow-undo';
import { ArrowUpRegular } from '@fluentui/react-icons/svg/arrow-up';
import { DeleteRegular } from '@fluentui/react-icons/svg/delete';
import { GroupListRegular } from '@fluentui/react-icons/svg/group-list';
import { TableEditRegular } from '@fluentui/react-icons/svg/table-edit';
import { TableSettingsRegular } from '@fluentui/react-icons/svg/table-settings';
import { memo, type ReactElement, type ReactNode } from 'react';
import { Row } from '../../foundation/controls/layout/layout.tsx';
import { COLUMN_GROUP_LABELS, type ColumnGroup } from './grid/grid-columns.ts';

export type LineDialog = 'picker' | 'secure-access' | 'import' | 'bulk' | 'section' | 'keys';
export type ToolbarCommand = LineDialog | 'fill-down' | 'move-up' | 'move-down' | 'remove' | 'undo' | 'redo';

const useStyles = makeStyles({
  root: {
    display: 'flex',
    flexWrap: 'wrap',
    justifyContent: 'space-between',
    gap: tokens.spacingHorizontalS,
    padding: `${tokens.spacingVerticalS} ${tokens.spacingHorizontalM}`,
    borderBottom: `1px solid ${tokens.colorNeutralStroke2}`,
  },
  tools: { padding: 0, marginLeft: 'auto' },
  divider: { padding: `0 ${tokens.spacingHorizontalXS}` },
  plain: { minWidth: 0, padding: `0 ${tokens.spacingHorizontalS}`, minHeight: '32px' },
});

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
        <Tooltip content="Columns" relationship="label">
          <ToolbarButton icon={<TableSettingsRegular />} />
        </Tooltip>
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
  const tool = (
    command: ToolbarCommand,
    label: string,
    icon: ReactElement,
    isEnabled: boolean = hasLines,
  ): ReactNode => (
    <Tooltip content={label} relationship="label">
      <ToolbarButton icon={icon} disabledFocusable={!isEnabled} onClick={() => run(command)} />
    </Tooltip>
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
            {tool('bulk', 'Edit the selected lines', <TableEditRegular />)}
            {tool('fill-down', 'Fill down', <ArrowAutofitDownRegular />)}
            {tool('section', 'Put in a section', <GroupListRegular />)}
            {tool('move-up', 'Move up', <ArrowUpRegular />)}
            {tool('move-down', 'Move down', <ArrowDownRegular />)}
            {tool('remove', 'Remove', <DeleteRegular />)}
            <ToolbarDivider className={styles.divider} />
            {tool('undo', 'Undo', <ArrowUndoRegular />, canUndo)}
            {tool('redo', 'Redo', <ArrowRedoRegular />, canRedo)}
          </>
        )}
        <ColumnsMenu {...columns} />
      </Toolbar>
    </div>
  );
});
