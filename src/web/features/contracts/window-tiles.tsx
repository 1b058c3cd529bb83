import { makeStyles, mergeClasses, tokens } from '@fluentui/react-components';
import type { ReactNode } from 'react';
import type { ContractView } from '../../../core/features/contracts/operations.ts';
import { formatMoney } from '../../../core/foundation/money/format.ts';
import { formatCount } from '../../../core/foundation/text/words.ts';
import { Muted } from '../../foundation/controls/layout/layout.tsx';

const VIEWS: [ContractView, string][] = [
  ['overdue', 'Ended, not renewed'],
  ['30', 'Within 30 days'],
  ['60', 'Within 60 days'],
  ['90', 'Within 90 days'],
  ['120', 'Within 120 days'],
  ['all', 'All contracts'],
];

const useStyles = makeStyles({
  root: {
    display: 'grid',
    gridTemplateColumns: 'repeat(auto-fit, minmax(150px, 1fr))',
    gap: tokens.spacingHorizontalM,
  },
  tile: {
    display: 'grid',
    gap: tokens.spacingVerticalXXS,
    padding: tokens.spacingHorizontalM,
    border: `1px solid ${tokens.colorNeutralStroke2}`,
    borderRadius: tokens.borderRadiusLarge,
    backgroundColor: tokens.colorNeutralBackground1,
    color: tokens.colorNeutralForeground1,
    font: 'inherit',
    fontVariantNumeric: 'tabular-nums',
    textAlign: 'start',
    cursor: 'pointer',
    ':hover': { backgroundColor: tokens.colorNeutralBackground1Hover },
  },
  chosen: { border: `1px solid ${tokens.colorBrandStroke1}`, boxShadow: `inset 0 0 0 1px ${tokens.colorBrandStroke1}` },
  count: {
    fontSize: tokens.fontSizeBase600,
    lineHeight: tokens.lineHeightBase600,
    fontWeight: tokens.fontWeightSemibold,
  },
});

interface Props {
  views: Record<ContractView, { count: number; recurring_usd: string }>;
  value: ContractView;
  onChange: (view: ContractView) => void;
}

export function WindowTiles({ views, value, onChange }: Props): ReactNode {
  const styles = useStyles();
  return (
    <div className={styles.root} role="group" aria-label="When contracts end">
      {VIEWS.map(([view, label]) => (
        <button
          key={view}
          type="button"
          aria-pressed={view === value}
          className={mergeClasses(styles.tile, view === value && styles.chosen)}
          onClick={() => onChange(view)}
        >
          <span>{label}</span>
          <span className={styles.count}>{formatCount(views[view].count)}</span>
          <Muted>{formatMoney(views[view].recurring_usd, 'USD')} a year</Muted>
        </button>
      ))}
    </div>
  );
}
