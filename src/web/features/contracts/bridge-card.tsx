import { makeStyles, mergeClasses, tokens } from '@fluentui/react-components';
import type { ReactNode } from 'react';
import { type Bridge, BRIDGE_LABELS, type BridgeStep } from '../../../core/features/contracts/bridge.ts';
import { formatMoney } from '../../../core/foundation/money/format.ts';
import { Card } from '../../foundation/controls/layout/page.tsx';

const useStyles = makeStyles({
  table: { width: '100%', borderCollapse: 'collapse', fontVariantNumeric: 'tabular-nums' },
  label: { padding: `${tokens.spacingVerticalXXS} 0`, textAlign: 'start', fontWeight: 'inherit' },
  track: { width: '100%', padding: `0 ${tokens.spacingHorizontalL}` },
  amount: { textAlign: 'end', whiteSpace: 'nowrap' },
  total: { fontWeight: tokens.fontWeightSemibold },
  bar: {
    height: '14px',
    minWidth: '1px',
    borderRadius: tokens.borderRadiusSmall,
    backgroundColor: tokens.colorBrandBackground,
  },
  gain: { backgroundColor: tokens.colorStatusSuccessBackground3 },
  loss: { backgroundColor: tokens.colorStatusDangerBackground3 },
});

const STEPS = Object.keys(BRIDGE_LABELS) as BridgeStep[];

export function BridgeCard({ bridge, currency }: { bridge: Bridge; currency: string }): ReactNode {
  const styles = useStyles();
  // Floats only size the bars.
  const sizes = STEPS.map((step) => Number(bridge[step]));
  const reached = (count: number): number => sizes.slice(0, count).reduce((sum, size) => sum + size, 0);
  const percent = (size: number): string => `${(100 * size) / (reached(3) || 1)}%`;
  return (
    <Card
      title="Recurring revenue"
      description="How the yearly net changes from the end of the contracts to the end of this quote."
    >
      <table className={styles.table} aria-label="Bridge from current to renewed recurring revenue">
        <tbody>
          {STEPS.map((step, index) => {
            const size = sizes[index] ?? 0;
            const isTotal = step === 'previous' || step === 'renewed';
            const start = isTotal ? 0 : reached(index) + Math.min(size, 0);
            return (
              <tr key={step} className={isTotal ? styles.total : undefined}>
                <th scope="row" className={styles.label}>
                  {BRIDGE_LABELS[step]}
                </th>
                <td className={styles.track}>
                  {size !== 0 && (
                    <div
                      className={mergeClasses(styles.bar, !isTotal && (size > 0 ? styles.gain : styles.loss))}
                      style={{ marginInlineStart: percent(start), width: percent(Math.abs(size)) }}
                    />
                  )}
                </td>
                <td
                  className={styles.amount}
                >{`${!isTotal && size > 0 ? '+' : ''}${formatMoney(bridge[step], currency)}`}</td>
              </tr>
            );
          })}
        </tbody>
      </table>
    </Card>
  );
}
