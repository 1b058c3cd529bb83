import { makeStyles, mergeClasses, tokens } from '@fluentui/react-components';
import type { ReactNode } from 'react';
import type { ContractView, ViewSummary } from '../../../core/features/contracts/operations.ts';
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
  views: Record<ContractView, ViewSummary>;
  value: ContractView;
  onChange: (view: ContractView) => void;
}

/** A window counts what still needs work. The total counts a renewed contract as its successor. */
function figuresOf(view: ContractView, summary: ViewSummary): { count: number; value: string } {
  return view === 'all'
    ? { count: summary.count - summary.renewed_count, value: `${formatMoney(summary.recurring_usd, 'USD')} a year` }
    : { count: summary.open_count, value: `${formatMoney(summary.open_usd, 'USD')} to renew` };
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
          <span className={styles.count}>{formatCount(figuresOf(view, views[view]).count)}</span>
          <Muted>{figuresOf(view, views[view]).value}</Muted>
        </button>
      ))}
    </div>
  );
}
