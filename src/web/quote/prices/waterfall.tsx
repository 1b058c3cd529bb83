import { makeStyles, mergeClasses, tokens, typographyStyles } from '@fluentui/react-components';
import type { ReactNode } from 'react';
import type { RateSources } from '../../../core/features/line-editor/rate-sources.ts';
import { decimalsOf } from '../../../core/foundation/money/currencies.ts';
import { compareDecimals, subtractDecimals, isZero } from '../../../core/foundation/money/decimal.ts';
import { formatAmount, formatPercent, formatUnitPrice } from '../../../core/foundation/money/format.ts';
import { formatCount, capitalize } from '../../../core/foundation/text/words.ts';
import { formatDate } from '../../../core/foundation/time/format.ts';
import type { LineDetail, PeriodDetail } from '../../../core/reference/pricing/explain.ts';
import type { Amounts } from '../../../core/reference/pricing/model/types.ts';
import type { WaterfallStep } from '../../../core/reference/pricing/model/waterfall.ts';
import { Muted, Stack } from '../../foundation/controls/layout/layout.tsx';
import { useCan } from '../../foundation/session/session.ts';
import type { ShownLevel } from './price-levels.ts';

const useStyles = makeStyles({
  title: typographyStyles.subtitle2,
  table: {
    width: '100%',
    borderCollapse: 'collapse',
    fontVariantNumeric: 'tabular-nums',
    '& th, & td': {
      padding: `${tokens.spacingVerticalXXS} 0 ${tokens.spacingVerticalXXS} ${tokens.spacingHorizontalM}`,
      textAlign: 'right',
      whiteSpace: 'nowrap',
    },
    '& th': { fontWeight: 'inherit' },
    '& th:first-child': { textAlign: 'left', paddingLeft: 0 },
  },
  periods: {
    ...typographyStyles.caption1,
    '& thead': { color: tokens.colorNeutralForeground3, borderBottom: `1px solid ${tokens.colorNeutralStroke2}` },
  },
  scroller: { overflowX: 'auto' },
  level: { fontWeight: tokens.fontWeightSemibold },
  step: { color: tokens.colorNeutralForeground3 },
  track: { width: '40%', minWidth: '90px' },
  bar: {
    height: '10px',
    minWidth: '2px',
    borderRadius: tokens.borderRadiusSmall,
    backgroundColor: tokens.colorBrandBackground,
  },
  stepBar: { backgroundColor: tokens.colorNeutralStroke1 },
});

interface View {
  currency: string;
  levels: readonly ShownLevel[];
}

interface WaterfallProps extends View {
  title: string;
  amounts: Amounts;
  /** For the quote's total: the part of each fall that is its adjustment. */
  adjustment?: string;
  /** For a change's total: the part of each amount that is its credits. They come off last, after the discounts. */
  credit?: Amounts;
  /** For one line: the rates that took effect. */
  detail?: LineDetail;
  sources?: RateSources;
}

interface Bar {
  label: string;
  amount: string;
  /** A step hangs between two levels. */
  from?: string;
  to: string;
}

/** What takes a line from its list price to the customer's. */
function causeOf(detail: LineDetail | undefined, sources: RateSources = {}): string {
  const hasOwnPrices = detail?.periods.some(({ bands }) =>
    bands.some(
      ({ unit_prices: { list, volume, promoted = volume, offered } }) => list !== volume || promoted !== offered,
    ),
  );
  if (!detail || hasOwnPrices || detail.parent_id !== null) return 'Tiers, prices and discounts';
  const causes = [
    detail.promotion_pct && `${sources.promotion ? 'promotion' : 'bundle'} ${formatPercent(detail.promotion_pct)}`,
    !isZero(detail.discount_pct) && `discount ${formatPercent(detail.discount_pct)}`,
    detail.periods.some(({ paid_factor }) => paid_factor) && 'free months',
  ];
  return capitalize(causes.filter(Boolean).join(', '));
}

function barsOf({ amounts, adjustment = '0', credit, levels, currency, detail, sources }: WaterfallProps): Bar[] {
  const less = (left: string, right: string): string => subtractDecimals(left, right, decimalsOf(currency));
  const step = (label: string, from: string, to: string): Bar[] =>
    compareDecimals(from, to) === 0 ? [] : [{ label, amount: less(to, from), from, to }];
  const charged = (level: keyof Amounts): string => (credit ? less(amounts[level], credit[level]) : amounts[level]);
  const bars = levels.flatMap(({ level, label, rate }, index) => {
    const [from, to] = [charged(levels[index - 1]?.level ?? 'list'), charged(level)];
    const bar = { label: credit && level === 'net' ? 'Charge' : label, amount: to, to };
    if (!rate) return [bar];
    if (rate.name !== 'discount_pct')
      return [...step(detail ? `${rate.label} ${formatPercent(detail[rate.name])}` : rate.label, from, to), bar];
    const cause = causeOf(detail, sources);
    return [...step(cause, from, less(to, adjustment)), ...step('Adjustment', less(to, adjustment), to), bar];
  });
  if (!credit) return bars;
  const total = { label: levels.at(-1)?.label ?? '', amount: amounts.net, to: amounts.net };
  return [...bars, ...step('Credit', charged('net'), amounts.net), total];
}

/** How some amounts fall from list to net. */
export function Waterfall(props: WaterfallProps & { children?: ReactNode }): ReactNode {
  const { title, amounts, currency, levels, sources, detail, children } = props;
  const styles = useStyles();
  const bars = barsOf(props);
  // Floats only draw the bars. A credit's are drawn like a charge's.
  const sign = bars.some(({ to }) => Number(to) > 0) ? 1 : -1;
  const place = (amount = '0'): number => sign * Number(amount);
  const ends = bars.map(({ to }) => place(to));
  const lowest = Math.min(0, ...ends);
  const scale = 100 / (Math.max(...ends, Number.EPSILON) - lowest);
  const standard = subtractDecimals(amounts.standard, props.credit?.standard ?? '0', decimalsOf(currency));
  return (
    <Stack gap="s">
      <h2 className={styles.title}>{title}</h2>
      <table className={styles.table} aria-label={`Waterfall in ${currency}`}>
        <tbody>
          {bars.map(({ label, amount, from, to }) => (
            <tr key={label} className={from ? styles.step : styles.level}>
              <th scope="row">{label}</th>
              <td className={styles.track}>
                <div
                  className={mergeClasses(styles.bar, from && styles.stepBar)}
                  style={{
                    marginLeft: `${(Math.min(place(from), place(to)) - lowest) * scale}%`,
                    width: `${Math.abs(place(amount)) * scale}%`,
                  }}
                />
              </td>
              <td>{formatAmount(amount, currency)}</td>
            </tr>
          ))}
        </tbody>
      </table>
      <Stack gap="xs">
        {detail?.promotion_pct && detail.parent_id === null && (
          <Muted>
            {sources?.promotion ? `Promotion: ${sources.promotion}` : 'Bundle discount'},{' '}
            {formatPercent(detail.promotion_pct)}. It needs no approval.
          </Muted>
        )}
        {levels.map(
          ({ rate }) =>
            rate &&
            sources?.[rate.name] && (
              <Muted key={rate.name}>
                {rate.label}: {sources[rate.name]}
              </Muted>
            ),
        )}
        {useCan('see_internal_details') && (
          <Muted>Standard price, before any discretionary discount: {formatAmount(standard, currency)}</Muted>
        )}
      </Stack>
      {children}
    </Stack>
  );
}

type Figure = [label: string, of: (period: PeriodDetail) => string];

function figuresOf(detail: LineDetail, { currency, levels }: View): Figure[] {
  const last = levels.at(-1)?.label ?? '';
  const prices = (step: WaterfallStep | 'promoted') => (period: PeriodDetail) =>
    period.bands
      .map(({ unit_prices }) => formatUnitPrice(unit_prices[step] ?? unit_prices.volume, currency))
      .join(' / ');
  const differs = (step: 'volume' | 'offered', from: 'list' | 'promoted'): boolean =>
    detail.periods.some(({ bands }) =>
      bands.some(({ unit_prices }) => unit_prices[step] !== (unit_prices[from] ?? unit_prices.volume)),
    );
  const hasFreeMonths = detail.periods.some(({ paid_factor }) => paid_factor);
  const own: (Figure | false)[] =
    detail.m_s_percentage === null
      ? [
          ['Units', ({ bands }) => bands.map(({ units }) => formatCount(units)).join(' / ') || '0'],
          ['List, each', prices('list')],
          differs('volume', 'list') && ['Volume tier, each', prices('volume')],
          detail.promotion_pct !== undefined && [
            `Less ${formatPercent(detail.promotion_pct)}, each`,
            prices('promoted'),
          ],
          differs('offered', 'promoted') && ['Hand-entered, each', prices('offered')],
          ...levels.slice(1).map(({ level, label }): Figure => [`${label}, each`, prices(level)]),
        ]
      : [
          [`${last} covered`, ({ support_base }) => formatAmount(support_base?.net ?? '0', currency)],
          ['Support rate', () => formatPercent(detail.m_s_percentage ?? '0')],
        ];
  return [
    ...own.filter((figure) => figure !== false),
    [
      hasFreeMonths ? '× Term factor, less free months' : '× Term factor',
      ({ factor, paid_factor = factor }) => paid_factor.formula,
    ],
    [last, ({ amounts }) => formatAmount(amounts.net, currency)],
  ];
}

/** One line's waterfall, with all that is needed to recompute each period's amount. */
export function LineWaterfall({
  title,
  detail,
  ...view
}: View & { title: string; detail: LineDetail; sources?: RateSources }): ReactNode {
  const styles = useStyles();
  const bought = detail.periods.filter(({ quantity }) => quantity > 0);
  const periods = bought.length > 0 ? bought : detail.periods;
  return (
    <Waterfall title={title} amounts={detail.amounts} detail={detail} {...view}>
      <div className={styles.scroller} role="group" aria-label="Periods" tabIndex={0}>
        <table className={mergeClasses(styles.table, styles.periods)}>
          <thead>
            <tr>
              <th scope="col">Period</th>
              {periods.map(({ year, start_date, end_date }) => (
                <th key={year} scope="col">
                  {detail.calendar === 'ONE_TIME' ? (
                    `Once, on ${formatDate(start_date)}`
                  ) : (
                    <>
                      {formatDate(start_date)}
                      <br />
                      to {formatDate(end_date)}
                    </>
                  )}
                </th>
              ))}
            </tr>
          </thead>
          <tbody>
            {figuresOf(detail, view).map(([label, figure]) => (
              <tr key={label}>
                <th scope="row">{label}</th>
                {periods.map((period) => (
                  <td key={period.year}>{figure(period)}</td>
                ))}
              </tr>
            ))}
          </tbody>
        </table>
      </div>
    </Waterfall>
  );
}
