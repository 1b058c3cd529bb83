import { sql } from 'kysely';
import type { Contract } from '../../../core/features/contracts/contract.ts';
import type { ContractTerms } from '../../../core/quote/changes/contract-change.ts';
import type { PolicyRates } from '../../../core/quote/price-basis.ts';
import type { QuoteFields } from '../../../core/reference/quote-fields/fields.ts';
import type { Context } from '../../foundation/platform/context.ts';
import { loadAppSettings } from '../../reference/settings/load-app-settings.ts';

/** The terms of the revision whose booking made the contract. An imported contract takes the company's. */
export async function loadContractTerms(ctx: Context, contract: Contract): Promise<ContractTerms> {
  const settings = await loadAppSettings(ctx);
  const { fields, rates } =
    (await ctx.db
      .selectFrom('contracts')
      .innerJoin('quotes', 'quotes.id', 'contracts.quote_id')
      .innerJoin('quote_revisions as booked', (join) =>
        join.onRef('booked.quote_id', '=', 'quotes.id').onRef('booked.revision', '=', 'quotes.revision'),
      )
      .select([
        sql<QuoteFields>`snapshot -> 'fields'`.as('fields'),
        sql<PolicyRates>`snapshot -> 'basis' -> 'rates'`.as('rates'),
      ])
      .where('contracts.id', '=', contract.id)
      .executeTakeFirst()) ?? {};
  return {
    contract_start_date: contract.start_date,
    contract_end_date: contract.end_date,
    proration: fields?.proration ?? rates?.proration ?? settings.proration,
    uplift_pct: fields?.uplift_pct ?? rates?.uplift_pct ?? settings.yearly_uplift_pct,
    m_s_percentage: fields?.m_s_percentage ?? rates?.m_s_percentage ?? settings.support_pct,
    free_months: fields?.free_months ?? 0,
    billing_frequency: fields?.billing_frequency ?? 'ANNUAL',
  };
}
