import type { Actor } from '../../reference/identity/user.ts';
import type { LineDetail } from '../../reference/pricing/explain.ts';
import type { Amounts } from '../../reference/pricing/model/types.ts';
import type { Frozen } from '../frozen.ts';
import type { Quote } from '../quote.ts';
import { fieldsFor } from '../redact.ts';
import { priceLevelFor, seesBuyersTerms } from '../rights.ts';
import type { FrozenSnapshot } from './revision.ts';

// A partner never sees the standard price, or the price of a party further up the channel. Their own price replaces
// both.

type Viewed = Pick<Quote, 'distributor_account_id'>;

function atLevel<Figures extends Amounts>(level: 'reseller' | 'net', figures: Figures): Figures {
  return { ...figures, standard: figures[level], net: figures[level] };
}

/** A frozen revision's amounts and fields, as the user may know them. */
export function frozenFor(user: Actor, quote: Viewed, snapshot: FrozenSnapshot): Frozen {
  const { result, form_fields, schedules, tax } = snapshot;
  if (user.partner_account_id === null) return { result, form_fields, schedules, tax };
  const level = priceLevelFor(user, quote);
  const { credit } = (level === 'reseller' && snapshot.reseller_revenue) || result;
  const shown = fieldsFor(user, quote, snapshot.fields);
  return {
    result: {
      ...result,
      ...(level === 'reseller' && snapshot.reseller_revenue),
      credit: credit && atLevel(level, credit),
      totals: atLevel(level, result.totals),
      years: result.years.map((year) => atLevel(level, year)),
      lines: result.lines.map((line) => atLevel(level, line)),
    },
    tax: seesBuyersTerms(user, quote, snapshot.fields.sales_channel) ? tax : undefined,
    schedules: schedules && { ...schedules, net: schedules[level] },
    form_fields: form_fields.filter(({ field, is_staff_only }) => !is_staff_only && Object.hasOwn(shown, field)),
  };
}

/** An explained line, as the user may know it. */
export function explainedLineFor(user: Actor, quote: Viewed, line: LineDetail): LineDetail {
  if (user.partner_account_id === null) return line;
  const level = priceLevelFor(user, quote);
  return {
    ...line,
    distributor_pct: level === 'net' ? line.distributor_pct : '0',
    amounts: atLevel(level, line.amounts),
    periods: line.periods.map((period) => ({
      ...period,
      bands: period.bands.map((band) => ({ ...band, unit_prices: atLevel(level, band.unit_prices) })),
      support_base: period.support_base && atLevel(level, period.support_base),
      amounts: atLevel(level, period.amounts),
      yearly_net: level === 'net' ? period.yearly_net : null,
    })),
  };
}
