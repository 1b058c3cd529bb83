import { makeStyles, tokens } from '@fluentui/react-components';
import { CheckmarkCircleFilled } from '@fluentui/react-icons/svg/checkmark-circle';
import { CircleRegular } from '@fluentui/react-icons/svg/circle';
import { ErrorCircleFilled } from '@fluentui/react-icons/svg/error-circle';
import type { ReactNode } from 'react';
import type { Trace } from '../../../../core/features/approvals/trace.ts';
import { StatusBadge } from '../../../foundation/controls/feedback/status-badge.tsx';
import { ForScreenReaders, Muted, Row } from '../../../foundation/controls/layout/layout.tsx';

const useStyles = makeStyles({
  list: { margin: 0, padding: 0, listStyleType: 'none' },
  trace: { paddingBlock: tokens.spacingVerticalS, borderTop: `1px solid ${tokens.colorNeutralStroke2}` },
  row: {
    position: 'relative',
    display: 'grid',
    gridTemplateColumns: '16px minmax(0, 1fr) fit-content(40%)',
    gap: tokens.spacingHorizontalS,
    paddingTop: tokens.spacingVerticalXS,
  },
  icon: { height: '20px', fontSize: '16px' },
  value: {
    textAlign: 'right',
    fontVariantNumeric: 'tabular-nums',
    fontWeight: tokens.fontWeightSemibold,
    overflowWrap: 'anywhere',
  },
});

const OUTCOMES = {
  true: {
    Icon: CheckmarkCircleFilled,
    color: tokens.colorBrandForeground1,
    spoken: 'holds',
    label: 'Fires',
    tone: 'warning',
  },
  false: {
    Icon: CircleRegular,
    color: tokens.colorNeutralForeground3,
    spoken: 'does not hold',
    label: 'Does not fire',
    tone: 'grey',
  },
  null: {
    Icon: ErrorCircleFilled,
    color: tokens.colorStatusDangerForeground1,
    spoken: 'cannot be tested',
    label: 'Broken',
    tone: 'red',
  },
} as const;

/** Each predicate beside the quote's value for it. Whatever fires or is broken comes first. */
export function TraceList({ traces }: { traces: readonly Trace[] }): ReactNode {
  const styles = useStyles();
  return (
    <ul className={styles.list}>
      {traces
        .toSorted((left, right) => Number(left.holds === false) - Number(right.holds === false))
        .map(({ id, name, effect, holds, rows }) => (
          <li key={id} className={styles.trace}>
            <Row spread>
              <span>
                <strong>{name}</strong> <Muted>{effect}</Muted>
              </span>
              <StatusBadge label={OUTCOMES[`${holds}`].label} tone={OUTCOMES[`${holds}`].tone} />
            </Row>
            {rows.map((row, index) => {
              const { Icon, color, spoken } = OUTCOMES[`${row.holds}`];
              return (
                <div key={index} className={styles.row} style={{ marginLeft: row.depth * 24 }}>
                  <Icon className={styles.icon} style={{ color }} />
                  <span>
                    {row.test}
                    <ForScreenReaders>: {spoken}.</ForScreenReaders>
                  </span>
                  <span className={styles.value}>{row.value}</span>
                </div>
              );
            })}
          </li>
        ))}
    </ul>
  );
}
