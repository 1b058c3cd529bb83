import { PRICE_SCALE } from '../../../foundation/money/decimal.ts';
import type { BandDetail, LineDetail, PeriodDetail } from '../../../reference/pricing/explain.ts';
import type { Row, TableBlock } from '../blocks.ts';
import type { Locale } from '../messages/locale.ts';
import type { Charge, Item, ReleasedDocument, Section } from '../model.ts';
import { lineGroupsOf, subtotalOf } from './line-groups.ts';
import type { Reading } from './reading.ts';
import { amountColumn, totalRows } from './totals.ts';

// The arithmetic, from which a reader with a calculator can check every amount.

function periodOf({ snapshot, locale }: Reading, line: LineDetail, period: PeriodDetail): string {
  const { years } = snapshot.result;
  const { year } = period;
  if (line.calendar === 'ONE_TIME') return locale.say(years.length > 1 ? 'onceInYear' : 'once', { year });
  const whole = years[year - 1];
  const isWholeYear = whole?.start_date === period.start_date && whole.end_date === period.end_date;
  return isWholeYear && years.length > 1 ? locale.say('yearNumber', { year }) : locale.dates(period);
}

/** The periods in which a line has units, or its first if it has none at all. */
export function chargedPeriods({ periods }: LineDetail): PeriodDetail[] {
  const charged = periods.filter(({ quantity }) => quantity > 0);
  return charged.length > 0 ? charged : periods.slice(0, 1);
}

/** Unit prices all have four decimals as soon as one needs more than the currency's, so that they line up. */
function priceDecimalsOf({ explained, locale, level, currency }: Reading): number | undefined {
  const isFine = ({ unit_prices }: BandDetail): boolean =>
    locale.unitPrice(unit_prices[level], currency) !== locale.amount(unit_prices[level], currency);
  const hasFinePrice = explained.some(({ periods }) =>
    periods.some(({ bands, quantity }) => quantity > 0 && bands.some(isFine)),
  );
  return hasFinePrice ? PRICE_SCALE : undefined;
}

function chargesOf(reading: Reading, line: LineDetail, decimals: number | undefined): Charge[] {
  const { locale, level, currency } = reading;
  const band = (quantity: string, price: string): Charge['bands'][number] => ({
    quantity,
    unit_price: locale.unitPrice(price, currency, decimals),
  });
  return chargedPeriods(line).map((period) => ({
    period: periodOf(reading, line, period),
    bands:
      period.support_base && line.m_s_percentage
        ? [band(locale.percent(line.m_s_percentage, 2), period.support_base[level])]
        : period.bands.map(({ units, unit_prices }) =>
            band(locale.count(line.credit ? -units : units), unit_prices[level]),
          ),
    factor: (period.paid_factor ?? period.factor).formula,
    amount: locale.amount(period.amounts[level], currency),
  }));
}

export function sectionsOf(reading: Reading): Section[] {
  const { locale, nameOf } = reading;
  const { groups, find } = lineGroupsOf(reading);
  const decimals = priceDecimalsOf(reading);
  function itemOf(line: LineDetail): Item {
    const basis = line.calendar
      ? locale.say(`priced${line.calendar}`)
      : locale.say('covers', { sku: find(line.parent_id ?? '')?.sku ?? '' });
    return { name: nameOf(line.sku), detail: `${line.sku} · ${basis}`, charges: chargesOf(reading, line, decimals) };
  }
  return groups.map(({ title, lines }) => ({ title, items: lines.map(itemOf), subtotal: subtotalOf(reading, lines) }));
}

function itemRows({ name, detail, charges }: Item): Row[] {
  return charges.map(({ period, bands, factor, amount }, index) => ({
    kind: index === 0 ? 'item' : 'continued',
    details: index === 0 ? [detail] : undefined,
    cells: [
      index === 0 ? name : '',
      period,
      bands.map(({ quantity }) => quantity).join('\n+ '),
      bands.map(({ unit_price }) => unit_price).join('\n'),
      factor,
      amount,
    ],
  }));
}

/** Puts a section's heading before its rows, and its subtotal after them. */
export function sectionRows({ say }: Locale, title: string | null, rows: Row[], subtotal: string): Row[] {
  if (title === null) return rows;
  return [
    { kind: 'heading', cells: [title] },
    ...rows,
    { kind: 'subtotal', cells: [say('subtotalOf', { name: title }), subtotal] },
  ];
}

export function calculationTable(locale: Locale, content: ReleasedDocument): TableBlock {
  const { say } = locale;
  const rows = content.sections.flatMap(({ title, items, subtotal }) =>
    sectionRows(locale, title, items.flatMap(itemRows), subtotal),
  );
  return {
    kind: 'table',
    title: say('calculation'),
    starts_page: true,
    columns: [
      { header: say('product') },
      { header: say('period') },
      ...(['quantity', 'unitPrice', 'factor'] as const).map((key) => ({ header: say(key), is_figure: true })),
      amountColumn(locale, content.currency_code),
    ],
    rows: [...rows, ...totalRows(content)],
    notes: [say('howToCheck')],
  };
}
