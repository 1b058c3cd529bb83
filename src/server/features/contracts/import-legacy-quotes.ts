import { sql } from 'kysely';
import { legacyQuoteImported } from '../../../core/features/contracts/events.ts';
import {
  importLegacyQuotes,
  type ImportReport,
  type LegacyRow,
} from '../../../core/features/contracts/import-operations.ts';
import { decimalsOf } from '../../../core/foundation/money/currencies.ts';
import { compareDecimals, sumDecimals } from '../../../core/foundation/money/decimal.ts';
import { quoteFieldsSchema } from '../../../core/reference/quote-fields/fields.ts';
import { record } from '../../foundation/audit/record.ts';
import { json } from '../../foundation/db/columns.ts';
import { implement } from '../../foundation/http/handler.ts';
import { inTransaction, type UserContext } from '../../foundation/platform/context.ts';
import { insertQuote } from '../../quote/record/insert-quote.ts';
import { lookUpOpportunities } from '../crm/accounts/look-up.ts';
import { loadOpportunity } from '../crm/opportunities/load-opportunity.ts';
import { type Checked, type Complain, type Finder, finderOf, ownerFinder, runImport } from './run-import.ts';

type Finders = Record<'findOpportunity' | 'findOwner', Finder<{ id: string }>>;

async function checkLegacyQuote(
  ctx: UserContext,
  { findOpportunity, findOwner }: Finders,
  head: LegacyRow,
  rows: LegacyRow[],
  complain: Complain,
): Promise<Checked | undefined> {
  const { row, number: legacy_number, issued_on, currency_code } = head;
  const decimals = decimalsOf(currency_code);
  const lines = rows.map(
    ({ row, sku, quantity, description = null, unit_price = null, discount_pct = null, amount: written }) => {
      const amount = sumDecimals([written], decimals);
      if (compareDecimals(amount, written) !== 0)
        complain(row, 'amount', `An amount in ${currency_code} has at most ${decimals} decimals.`);
      return { sku, description, quantity, unit_price, discount_pct, amount };
    },
  );
  const found = findOpportunity(row, 'opportunity', head.opportunity, complain);
  const owner = head.owner ? findOwner(row, 'owner', head.owner, complain) : ctx.actor;
  if (!found || !owner) return undefined;

  const opportunity = await loadOpportunity(ctx, found.id);
  const { data: fields } = quoteFieldsSchema.safeParse({
    ...opportunity.fields,
    quote_name: head.name ? `${head.name} (${legacy_number})` : legacy_number,
    quote_type: 'LEGACY',
    currency_code,
    contract_start_date: issued_on,
    contract_length: head.months || 12,
    contract_end_date: null,
  });
  if (!fields) return complain(row, 'opportunity', 'This opportunity has no known deal type. Set it in the CRM first.');
  const net = sumDecimals(
    lines.map(({ amount }) => amount),
    decimals,
  );
  return {
    record: {
      account_name: opportunity.account_name,
      start_date: issued_on,
      end_date: null,
      currency_code,
      net,
      line_count: lines.length,
    },
    async store() {
      const { id } = await insertQuote(ctx, { opportunity_id: opportunity.id, owner_id: owner.id, fields });
      // What a two-tier deal's reseller paid is not in the record, and they may not learn the distributor's price.
      const reseller_total = fields.sales_channel === 'T2' ? '0' : net;
      await ctx.db
        .updateTable('quotes')
        .set({ status_id: head.status ?? 'COMPLETED', net, reseller_total, created_at: `${issued_on}T12:00:00Z` })
        .where('id', '=', id)
        .execute();
      await ctx.db
        .insertInto('legacy_quotes')
        .values({ quote_id: id, legacy_number, issued_on, lines: json(lines) })
        .execute();
      await record(ctx, legacyQuoteImported, id, { legacy_number });
    },
  };
}

export function importLegacyRows(
  ctx: UserContext,
  rows: LegacyRow[],
  isPreview: boolean,
  lookUpNote?: string,
): Promise<ImportReport> {
  return inTransaction(ctx, async (ctx) => {
    const opportunities = await ctx.db.selectFrom('opportunities').select(['id', 'name']).execute();
    const finders = {
      findOpportunity: finderOf('opportunity', opportunities, { lookUpNote }),
      findOwner: await ownerFinder(ctx),
    };
    return runImport(ctx, {
      rows,
      isPreview,
      shared: ['opportunity', 'issued_on', 'currency_code', 'name', 'months', 'status', 'owner'],
      takenNumbers: async () =>
        (
          await ctx.db
            .selectFrom('legacy_quotes')
            .select(sql<string>`upper(legacy_number)`.as('number'))
            .execute()
        ).map(({ number }) => number),
      check: (head, group, complain) => checkLegacyQuote(ctx, finders, head, group, complain),
    });
  });
}

export const importLegacyQuotesHandler = implement(importLegacyQuotes, async (ctx, { rows, is_preview }) => {
  const lookUpNote = await lookUpOpportunities(
    ctx,
    rows.map(({ opportunity }) => opportunity),
  );
  return importLegacyRows(ctx, rows, is_preview, lookUpNote);
});
