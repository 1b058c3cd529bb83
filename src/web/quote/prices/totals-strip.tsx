import { makeStyles, mergeClasses, tokens, typographyStyles } from '@fluentui/react-components';
import type { ReactNode } from 'react';
import { compareDecimals } from '../../../core/foundation/money/decimal.ts';
import { formatAmount, formatMoney } from '../../../core/foundation/money/format.ts';
import { formatDate } from '../../../core/foundation/time/format.ts';
import { chargedAt, revenueOf } from '../../../core/quote/revenue.ts';
import type { PricingSummary } from '../../../core/reference/pricing/result.ts';
import { AmountButton } from './amount-button.tsx';
import type { ShownLevel } from './price-levels.ts';
import { Waterfall } from './waterfall.tsx';

const useStyles = makeStyles({
  root: { display: 'grid', gap: tokens.spacingVerticalS },
  row: {
    display: 'flex',
    flexWrap: 'wrap',
    justifyContent: 'space-between',
    alignItems: 'end',
    gap: `${tokens.spacingVerticalS} ${tokens.spacingHorizontalXXL}`,
  },
  ruled: { paddingTop: tokens.spacingVerticalS, borderTop: `1px solid ${tokens.colorNeutralStroke3}` },
  figures: {
    display: 'flex',
    flexWrap: 'wrap',
    alignItems: 'end',
    gap: `${tokens.spacingVerticalXS} ${tokens.spacingHorizontalXL}`,
  },
  label: { ...typographyStyles.caption1, color: tokens.colorNeutralForeground3, whiteSpace: 'nowrap' },
  value: { fontVariantNumeric: 'tabular-nums', lineHeight: '24px' },
  total: { ...typographyStyles.subtitle2, lineHeight: '32px', color: tokens.colorNeutralForeground2 },
  headline: typographyStyles.title3,
});

function Figure({ label, className, children }: { label: string; className?: string; children: ReactNode }): ReactNode {
  const styles = useStyles();
  return (
    <div>
      <dt className={styles.label}>{label}</dt>
      <dd className={mergeClasses(styles.value, className)} data-figure={label}>
        {children}
      </dd>
    </div>
  );
}

interface Props {
  summary: PricingSummary;
  levels: readonly ShownLevel[];
  /** Beside the totals. */
  children?: ReactNode;
}

/** The totals, each year's, and the recurring revenue. */
export function TotalsStrip({ summary, levels, children }: Props): ReactNode {
  const styles = useStyles();
  const { currency_code: currency, totals, adjustment, credit } = summary;
  const revenue = revenueOf(summary);
  const view = { currency, levels };
  const ofTotal = (): ReactNode => (
    <Waterfall title="The whole quote" amounts={totals} {...{ adjustment, credit }} {...view} />
  );
  // A year's amounts do not say which part is credit, so with credits it has no list price to start a waterfall from.
  function netOf(year: PricingSummary['years'][number]): ReactNode {
    const net = formatAmount(year.net, currency);
    if (credit) return net;
    const title = `Year ${year.year}: ${formatDate(year.start_date)} to ${formatDate(year.end_date)}`;
    return <AmountButton waterfall={() => <Waterfall title={title} amounts={year} {...view} />}>{net}</AmountButton>;
  }
  return (
    <div className={styles.root} role="group" aria-label="Totals">
      <div className={styles.row}>
        <dl className={styles.figures}>
          {levels.toReversed().map(({ level, label }) => (
            <Figure
              key={level}
              label={credit && level === 'list' ? 'List price of the charge' : label}
              className={level === 'net' ? styles.headline : styles.total}
            >
              <AmountButton waterfall={ofTotal}>
                {formatMoney(level === 'list' ? chargedAt(level, summary) : totals[level], currency)}
              </AmountButton>
            </Figure>
          ))}
        </dl>
        {children}
      </div>
      <div className={mergeClasses(styles.row, styles.ruled)}>
        <dl className={styles.figures}>
          {summary.years.map((year) => (
            <Figure key={year.year} label={`Year ${year.year}`}>
              {netOf(year)}
            </Figure>
          ))}
          {credit && <Figure label="Credit included">{formatAmount(credit.net, currency)}</Figure>}
          {compareDecimals(adjustment, '0') !== 0 && (
            <Figure label="Adjustment">{formatAmount(adjustment, currency)}</Figure>
          )}
        </dl>
        <dl className={styles.figures}>
          <Figure label="Annual contract value">{formatAmount(revenue.annual_contract_value, currency)}</Figure>
          <Figure label="First-year recurring">{formatAmount(revenue.first_year_recurring, currency)}</Figure>
          <Figure label="Exit recurring">{formatAmount(revenue.exit_recurring, currency)}</Figure>
        </dl>
      </div>
    </div>
  );
}
