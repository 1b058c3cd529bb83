import { Button, makeStyles, tokens } from '@fluentui/react-components';
import type { ReactNode } from 'react';
import { formatCount } from '../../../core/foundation/text/words.ts';

const useStyles = makeStyles({
  root: { display: 'flex', flexWrap: 'wrap', gap: tokens.spacingHorizontalXXS, minHeight: '32px' },
  filter: {
    minWidth: 0,
    gap: tokens.spacingHorizontalSNudge,
    padding: `${tokens.spacingVerticalXS} ${tokens.spacingHorizontalS}`,
    '&[aria-pressed="true"]': { backgroundColor: tokens.colorBrandBackground2, color: tokens.colorBrandForeground2 },
  },
  count: { fontWeight: tokens.fontWeightRegular, fontVariantNumeric: 'tabular-nums' },
});

interface Props {
  summaries: readonly { id: string; label: string; count: number }[];
  selectedId: string | undefined;
  onSelect: (id: string) => void;
}

export function SummaryFilters({ summaries, selectedId, onSelect }: Props): ReactNode {
  const styles = useStyles();
  return (
    <div className={styles.root} role="group" aria-label="Summary filters">
      {summaries.map(({ id, label, count }) => (
        <Button
          key={id}
          appearance="subtle"
          shape="circular"
          className={styles.filter}
          aria-pressed={id === selectedId}
          onClick={() => onSelect(id)}
        >
          {label} <span className={styles.count}>{formatCount(count)}</span>
        </Button>
      ))}
    </div>
  );
}
