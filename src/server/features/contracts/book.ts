import type { Link } from '../../../core/features/contracts/check-quote.ts';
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
import { addLines, insertContract, nextContractNumber, refreshFigures } from './store-contract.ts';

/** A partner's user cannot see contracts, so whoever books their quote looks after it. */
async function ownerOf(ctx: Context, quote: Quote): Promise<string> {
  const owner = await ctx.db
    .selectFrom('users')
    .select('partner_account_id')
    .where('id', '=', quote.owner.id)
    .executeTakeFirstOrThrow();
  return owner.partner_account_id && ctx.actor ? ctx.actor.id : quote.owner.id;
}

async function startContract(
  ctx: Context,
  quote: Quote,
  { snapshot, usd_rate }: Revision,
  renewed: Link['contracts'],
): Promise<void> {
  const { fields, lines } = snapshot;
  const { contract_start_date: start, contract_end_date: end } = snapshot.result;
  const contract = await insertContract(ctx, {
    number: await nextContractNumber(ctx),
    ...partiesOf(quote, fields),
    quote_id: quote.id,
    owner_id: await ownerOf(ctx, quote),
    currency_code: fields.currency_code,
    usd_rate,
    start_date: start,
    end_date: end,
    uplift_cap_pct: renewed.flatMap(({ uplift_cap_pct }) => uplift_cap_pct ?? []).sort(compareDecimals)[0],
  });
  const renews = new Map(lines.map(({ id, contract_line_id }) => [id, contract_line_id]));
  await addLines(ctx, contract, grantedBy(await loadExplainedLines(ctx, quote.id, quote.revision), fields), {
    origin: 'original',
    quote_id: quote.id,
    renews,
  });
  await refreshFigures(
    ctx,
    renewed.map(({ id }) => id),
  );
  await record(ctx, contractCreated, contract.id, { number: contract.number, quote_number: quote.number });
}

/** A true-up or a mid-term quote adds to its contract. Any other quote starts one. */
export async function bookIntoContracts(ctx: Context, quote: Quote, link: Link | null): Promise<void> {
  const revision = await loadRevision(ctx, quote.id, quote.revision);
  if (!link || link.purpose === 'renewal') return startContract(ctx, quote, revision, link?.contracts ?? []);
  for (const contract of link.contracts) {
    await addLines(
      ctx,
      contract,
      grantedBy(await loadExplainedLines(ctx, quote.id, quote.revision), revision.snapshot.fields),
      {
        origin: link.purpose,
        quote_id: quote.id,
      },
    );
    await record(ctx, contractExtended, contract.id, { number: contract.number, quote_number: quote.number });
  }
}
