import { Button, makeStyles, mergeClasses, tokens } from '@fluentui/react-components';
import { AddRegular } from '@fluentui/react-icons/svg/add';
import { type ReactNode, useState } from 'react';
import { Link } from 'react-router-dom';
import { rulesPath } from '../../../../core/features/approvals/paths.ts';
import { countOf } from '../../../../core/foundation/text/words.ts';
import { StatusBadge } from '../../../foundation/controls/feedback/status-badge.tsx';
import { Muted } from '../../../foundation/controls/layout/layout.tsx';
import { Card } from '../../../foundation/controls/layout/page.tsx';
import { GroupDialog } from './group-dialog.tsx';
import type { PolicyEditor } from './policy-page.tsx';

const useStyles = makeStyles({
  list: {
    display: 'grid',
    gap: tokens.spacingVerticalXXS,
    margin: `0 calc(-1 * ${tokens.spacingHorizontalS})`,
    padding: 0,
    listStyleType: 'none',
  },
  item: {
    display: 'flex',
    alignItems: 'center',
    justifyContent: 'space-between',
    gap: tokens.spacingHorizontalS,
    padding: `${tokens.spacingVerticalSNudge} ${tokens.spacingHorizontalS}`,
    borderRadius: tokens.borderRadiusMedium,
    color: tokens.colorNeutralForeground1,
    textDecorationLine: 'none',
    overflowWrap: 'anywhere',
    ':hover': { backgroundColor: tokens.colorNeutralBackground1Hover },
  },
  chosen: {
    backgroundColor: tokens.colorBrandBackground2,
    ':hover': { backgroundColor: tokens.colorBrandBackground2 },
  },
});

export function GroupList({ editor, chosenId }: { editor: PolicyEditor; chosenId: string }): ReactNode {
  const styles = useStyles();
  const [isAdding, setAdding] = useState(false);
  const { groups, rules, sku_approvals } = editor.policy;
  function contentsOf(id: string): string {
    const [ruleCount, skuCount] = [rules, sku_approvals].map(
      (parts) => parts.filter(({ group_id }) => id === 'all' || group_id === id).length,
    );
    return [countOf(ruleCount ?? 0, 'rule'), skuCount && id !== 'all' && countOf(skuCount, 'SKU')]
      .filter(Boolean)
      .join(', ');
  }
  return (
    <Card title="Groups">
      <ul className={styles.list}>
        {[{ id: 'all', name: 'All groups', is_global: false }, ...groups].map(({ id, name, is_global }) => (
          <li key={id}>
            <Link
              replace
              to={rulesPath(id)}
              aria-current={id === chosenId || undefined}
              className={mergeClasses(styles.item, id === chosenId && styles.chosen)}
            >
              <span>
                <div>{name}</div>
                <Muted>{contentsOf(id)}</Muted>
              </span>
              {is_global && <StatusBadge label="Global" />}
            </Link>
          </li>
        ))}
      </ul>
      <div>
        <Button icon={<AddRegular />} onClick={() => setAdding(true)}>
          New group
        </Button>
      </div>
      {isAdding && <GroupDialog editor={editor} onClose={() => setAdding(false)} />}
    </Card>
  );
}
