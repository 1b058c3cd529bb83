import type { Link } from '../../../core/features/contracts/check-quote.ts';
import type { Contract } from '../../../core/features/contracts/contract.ts';
import { grantedBy } from '../../../core/features/contracts/entitlements.ts';
import { contractCreated, contractExtended } from '../../../core/features/contracts/events.ts';
import { compareDecimals } from '../../../core/foundation/money/decimal.ts';
import { partiesOf } from '../../../core/quote/parties.ts';
import type { Quote } from '../../../core/quote/quote.ts';
import type { Revision } from '../../../core/quote/revisions/revision.ts';
import { record } from '../../foundation/audit/record.ts';
import type { Context } from '../../foundation/platform/context.ts';
import { loadExplainedLines } from '../../quote/revisions/explained-lines.ts';
import { loadRevision } from '../../quote/revisions/revisions.ts';
import { flagOutdatedRenewal } from './flag-renewals.ts';
import { recordRenewal } from './record-renewal.ts';
import { addLines, insertContract, type NewContract, nextContractNumber } from './store-contract.ts';

/** A partner's user cannot see contracts, so whoever books their quote looks after it. */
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

async function startContract(
  ctx: Context,
  quote: Quote,
  { snapshot, usd_rate }: Revision,
  renewed: readonly Contract[],
): Promise<Pick<Contract, 'id' | 'number' | 'end_date'>> {
  const { contract_start_date: start, contract_end_date: end } = snapshot.result;
  return insertContract(ctx, {
    ...(await identityOf(ctx, quote, renewed)),
    ...partiesOf(quote, quote.fields),
    quote_id: quote.id,
    currency_code: quote.fields.currency_code,
    usd_rate,
    start_date: start,
    end_date: end,
  });
}

/** A true-up, a mid-term quote and the rest of a renewal add to a contract. Any other quote starts one. */
export async function bookIntoContracts(ctx: Context, quote: Quote, link: Link | null): Promise<void> {
  const revision = await loadRevision(ctx, quote.id, quote.revision);
  const { snapshot } = revision;
  const renewal = link?.purpose === 'renewal' ? link : null;
  const extended = renewal ? renewal.joins : link?.contracts[0];
  const contract = extended ?? (await startContract(ctx, quote, revision, renewal?.contracts ?? []));
  await addLines(ctx, contract, grantedBy(await loadExplainedLines(ctx, quote.id, quote.revision), snapshot.fields), {
    origin: link && link.purpose !== 'renewal' ? link.purpose : 'original',
    quote_id: quote.id,
    renews: new Map(renewal ? snapshot.lines.map(({ id, contract_line_id }) => [id, contract_line_id]) : []),
  });
  const booking = { number: contract.number, quote_number: quote.number };
  await record(ctx, extended ? contractExtended : contractCreated, contract.id, booking);
  if (renewal) await recordRenewal(ctx, quote, renewal, contract);
  if (extended) await flagOutdatedRenewal(ctx, extended, quote);
}
