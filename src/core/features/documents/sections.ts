import { groupBy } from '../../foundation/collections/group-by.ts';
import { decimalsOf } from '../../foundation/money/currencies.ts';
import { PRICE_SCALE, sumDecimals } from '../../foundation/money/decimal.ts';
import { formatAmount, formatPercent, formatUnitPrice } from '../../foundation/money/format.ts';
import { formatCount } from '../../foundation/text/words.ts';
import { formatDate } from '../../foundation/time/format.ts';
import { productsBySku } from '../../quote/pricing-input.ts';
import type { Snapshot } from '../../quote/revisions/revision.ts';
import type { BandDetail, LineDetail, PeriodDetail } from '../../reference/pricing/explain.ts';
import type { Calendar } from '../../reference/pricing/model/types.ts';
import type { PricingResult } from '../../reference/pricing/result.ts';
import type { Charge, Item, Section } from './model.ts';

type Level = 'customer' | 'reseller' | 'net';

const PRICED_PER: Record<Calendar, string> = { ONE_TIME: 'one-time', MONTHLY: 'per month', ANNUAL: 'per year' };

const fourDecimals = new Intl.NumberFormat('en-US', { minimumFractionDigits: PRICE_SCALE });

export function datesOf({ start_date, end_date }: { start_date: string; end_date: string }): string {
  return `${formatDate(start_date)} – ${formatDate(end_date)}`;
}

function periodOf(line: LineDetail, period: PeriodDetail, { years }: PricingResult): string {
  const year = years[period.year - 1];
  if (line.calendar === 'ONE_TIME') return years.length > 1 ? `Once, in year ${period.year}` : 'Once';
  const isWholeYear = year?.start_date === period.start_date && year.end_date === period.end_date;
  return isWholeYear && years.length > 1 ? `Year ${period.year}` : datesOf(period);
}

/** Unit prices all have four decimals as soon as one needs more than the currency's, so that they line up. */
function unitPriceFormat(lines: readonly LineDetail[], level: Level, currency: string): (price: string) => string {
  const isFine = ({ unit_prices }: BandDetail): boolean =>
    formatUnitPrice(unit_prices[level], currency) !== formatAmount(unit_prices[level], currency);
  const hasFinePrice = lines.some(({ periods }) =>
    periods.some(({ bands, quantity }) => quantity > 0 && bands.some(isFine)),
  );
  return (price) =>
    hasFinePrice ? fourDecimals.format(price as Intl.StringNumericLiteral) : formatUnitPrice(price, currency);
}

function chargesOf(
  line: LineDetail,
  level: Level,
  result: PricingResult,
  formatPrice: (price: string) => string,
): Charge[] {
  const currency = result.currency_code;
  const charged = line.periods.filter(({ quantity }) => quantity > 0);
  return (charged.length > 0 ? charged : line.periods.slice(0, 1)).map((period) => ({
    period: periodOf(line, period, result),
    bands:
      period.support_base && line.m_s_percentage
        ? [
            {
              quantity: formatPercent(line.m_s_percentage),
              unit_price: formatPrice(period.support_base[level]),
            },
          ]
        : period.bands.map(({ units, unit_prices }) => ({
            quantity: formatCount(units),
            unit_price: formatPrice(unit_prices[level]),
          })),
    factor: (period.paid_factor ?? period.factor).formula,
    amount: formatAmount(period.amounts[level], currency),
  }));
}

/** The lines at one level of price, by section. Support stands in the section of the line that it covers. */
export function sectionsOf(snapshot: Snapshot, explained: readonly LineDetail[], level: Level): Section[] {
  const { basis, result } = snapshot;
  const products = productsBySku(basis);
  const lines = new Map(snapshot.lines.map((line) => [line.id, line]));
  const formatPrice = unitPriceFormat(explained, level, result.currency_code);
  const itemOf = (line: LineDetail): Item => ({
    name: products.get(line.sku)?.name ?? line.sku,
    detail: `${line.sku} · ${line.calendar ? PRICED_PER[line.calendar] : `covers ${lines.get(line.parent_id ?? '')?.sku}`}`,
    charges: chargesOf(line, level, result, formatPrice),
  });
  const sections = groupBy(explained, ({ id, parent_id }) => lines.get(parent_id ?? id)?.section);
  return Array.from(sections, ([title, members]) => {
    const amounts = members.map(({ amounts }) => amounts[level]);
    return {
      title: title ?? (sections.size > 1 ? 'General' : null),
      items: members.map(itemOf),
      subtotal: formatAmount(sumDecimals(amounts, decimalsOf(result.currency_code)), result.currency_code),
    };
  });
}
