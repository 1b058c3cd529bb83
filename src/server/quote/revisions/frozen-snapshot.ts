import { changeAtLevel } from '../../../core/quote/changes/contract-change.ts';
import { toPricingInput } from '../../../core/quote/pricing-input.ts';
import type { Quote, QuoteContent } from '../../../core/quote/quote.ts';
import { freezeFields } from '../../../core/quote/revisions/describe-fields.ts';
import {
  type FrozenSnapshot,
  type RevenueFigures,
  type Snapshot,
  SNAPSHOT_VERSION,
} from '../../../core/quote/revisions/revision.ts';
import { schedulesOf } from '../../../core/quote/schedules.ts';
import { priceQuote } from '../../../core/reference/pricing/price-quote.ts';
import type { Context } from '../../foundation/platform/context.ts';
import { loadQuoteForm } from '../../reference/forms/load-quote-form.ts';
import { currentDocumentSettings } from './document-settings.ts';

/** Without its distributor, a quote's net is the reseller's price. */
function resellerRevenueOf(content: QuoteContent): RevenueFigures {
  const { basis } = content;
  const change = basis.change && changeAtLevel(basis.change, 'reseller');
  const { one_time_net, annual_contract_value, first_year_recurring, exit_recurring, credit } = priceQuote({
    ...toPricingInput({ ...content, basis: { ...basis, change } }),
    sales_channel: 'T1',
  });
  return { one_time_net, annual_contract_value, first_year_recurring, exit_recurring, credit };
}

/** Adds to a draft's snapshot everything else that its pages and documents would otherwise look up later. */
export async function freezeSnapshot(ctx: Context, quote: Quote, draft: Snapshot): Promise<FrozenSnapshot> {
  return {
    ...draft,
    snapshot_version: SNAPSHOT_VERSION,
    document: await currentDocumentSettings(ctx, quote, draft),
    form_fields: freezeFields(await loadQuoteForm(ctx), draft.fields),
    schedules: schedulesOf(draft),
    ...(draft.fields.sales_channel === 'T2' && { reseller_revenue: resellerRevenueOf(draft) }),
  };
}
