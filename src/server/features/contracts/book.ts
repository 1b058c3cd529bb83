import { sql } from 'kysely';
import type { Link } from '../../../core/features/contracts/check-quote.ts';
import type { Contract } from '../../../core/features/contracts/contract.ts';
import { grantsOf } from '../../../core/features/contracts/entitlements.ts';
import { contractChanged, contractCreated, contractExtended } from '../../../core/features/contracts/events.ts';
import { compareDecimals } from '../../../core/foundation/money/decimal.ts';
import { partiesOf } from '../../../core/quote/parties.ts';
import type { Quote } from '../../../core/quote/quote.ts';
import { record } from '../../foundation/audit/record.ts';
import type { Context } from '../../foundation/platform/context.ts';
import { loadLines } from '../../quote/record/lines.ts';
import { loadExplainedLines } from '../../quote/revisions/explained-lines.ts';
import { flagOutdatedRenewal } from './flag-renewals.ts';
import { addCredits, endEarly } from './history/book-change.ts';
import { recordRenewal } from './record-renewal.ts';
import { addLines, insertContract, type NewContract, nextContractNumber } from './store-contract.ts';

/** A partner's user cannot see contracts, so the contract for their quote is owned by whoever books it. */
async function ownerOf(ctx: Context, quote: Quote): Promise<string> {
  const owner = await ctx.db
    .selectFrom('users')
    .select('partner_account_id')
    .where('id', '=', quote.owner.id)
    .executeTakeFirstOrThrow();
  return owner.partner_account_id && ctx.actor ? ctx.actor.id : quote.owner.id;
}

/** A quote that is booked again gets back the number, owner and cap that its contract had when it was reversed. */
async function identityOf(
  ctx: Context,
  quote: Quote,
  renewed: readonly Contract[],
): Promise<Pick<NewContract, 'id' | 'number' | 'owner_id' | 'uplift_cap_pct' | 'non_renewal_reason'>> {
  const former = await ctx.db
    .deleteFrom('reversed_contracts')
    .where('quote_id', '=', quote.id)
    .returning(['id', 'number', 'owner_id', 'uplift_cap_pct', 'non_renewal_reason'])
    .executeTakeFirst();
  return (
    former ?? {
      number: await nextContractNumber(ctx),
      owner_id: await ownerOf(ctx, quote),
      uplift_cap_pct: renewed.flatMap(({ uplift_cap_pct }) => uplift_cap_pct ?? []).sort(compareDecimals)[0],
    }
  );
}

/** Read in the database, since a long quote's whole snapshot would hold up other requests while it is parsed. */
function frozenTermsOf(ctx: Context, quote: Quote): Promise<Pick<NewContract, 'usd_rate' | 'start_date' | 'end_date'>> {
  return ctx.db
    .selectFrom('quote_revisions')
    .select([
      'usd_rate',
      sql<string>`snapshot -> 'result' ->> 'contract_start_date'`.as('start_date'),
      sql<string>`snapshot -> 'result' ->> 'contract_end_date'`.as('end_date'),
    ])
    .where((row) => row.and({ quote_id: quote.id, revision: quote.revision }))
    .executeTakeFirstOrThrow();
}

/** By the id of a renewal's line, the contract line that it carries on. */
async function predecessorsOf(ctx: Context, quote: Quote): Promise<Map<string, string | null>> {
  const lines = await ctx.db
    .selectFrom('quote_lines')
    .select(['id', 'contract_line_id'])
    .where('quote_id', '=', quote.id)
    .execute();
  return new Map(lines.map(({ id, contract_line_id }) => [id, contract_line_id]));
}

async function startContract(
  ctx: Context,
  quote: Quote,
  renewed: readonly Contract[],
): Promise<Pick<Contract, 'id' | 'number' | 'end_date'>> {
  return insertContract(ctx, {
    ...(await identityOf(ctx, quote, renewed)),
    ...partiesOf(quote, quote.fields),
    quote_id: quote.id,
    currency_code: quote.fields.currency_code,
    ...(await frozenTermsOf(ctx, quote)),
  });
}

/** A change, a true-up, a mid-term quote and the rest of a renewal add to a contract. Any other quote starts one. */
export async function bookIntoContracts(ctx: Context, quote: Quote, link: Link | null): Promise<void> {
  const renewal = link?.purpose === 'renewal' ? link : null;
  const extended = renewal ? renewal.joins : link?.contracts[0];
  const contract = extended ?? (await startContract(ctx, quote, renewal?.contracts ?? []));
  const [changed] = link?.contracts ?? [];
  if (link?.change && changed) {
    await addCredits(ctx, changed, link.change.credits, quote.id);
    if (renewal) await endEarly(ctx, changed);
  }
  const lines = await loadExplainedLines(ctx, quote.id, quote.revision);
  const options = await loadLines(ctx, quote.id, sql`bundle_id is not null or bundle_discount_pct is not null`);
  await addLines(ctx, contract, grantsOf(lines, quote.fields), {
    origin: link && link.purpose !== 'renewal' ? link.purpose : 'original',
    quote_id: quote.id,
    options: new Map(options.map((line) => [line.id, line])),
    placed: link?.change?.placed,
    renews: renewal ? await predecessorsOf(ctx, quote) : undefined,
  });
  const booking = { number: contract.number, quote_number: quote.number };
  const event = link?.purpose === 'change' ? contractChanged : contractExtended;
  await record(ctx, extended ? event : contractCreated, contract.id, booking);
  if (renewal) await recordRenewal(ctx, quote, renewal, contract);
  if (extended) await flagOutdatedRenewal(ctx, extended, quote);
}
