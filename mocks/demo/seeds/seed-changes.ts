import { addDays } from '../../../src/core/foundation/time/dates.ts';
import type { Wanted } from '../../../src/core/quote/changes/contract-change.ts';
import type { Quote } from '../../../src/core/quote/quote.ts';
import { draftChange } from '../../../src/server/features/contract-changes/handlers.ts';
import { accept } from '../../../src/server/flows/quote-life/accept-quote.ts';
import { book } from '../../../src/server/flows/quote-life/book-quote.ts';
import { submit } from '../../../src/server/flows/quote-life/submit-quote.ts';
import { type Context, today } from '../../../src/server/foundation/platform/context.ts';
import { transition } from '../../../src/server/quote/transitions/transition.ts';
import { DEMO_ACCOUNTS } from '../company/accounts.ts';
import { actingAs } from '../company/acting-as.ts';
import { contractNumber, CONTRACTS } from '../company/contracts.ts';
import { seedOpportunityLike } from './seed-opportunities.ts';

/** Drafts a change of Fictive Health's running contract, to take effect in ten days. */
async function draftChangeOf(ctx: Context, name: string, wanted: Wanted[], StageName: string): Promise<Quote> {
  const account = 'fictive';
  const index = CONTRACTS.findIndex((contract) => contract.account === account);
  const { id: contract_id } = await ctx.db
    .selectFrom('contracts')
    .select('id')
    .where('number', '=', contractNumber(index))
    .executeTakeFirstOrThrow();
  const opportunity_id = await seedOpportunityLike(ctx, 'upsellNorthAmerica', {
    name: `${DEMO_ACCOUNTS[account].name}: ${name}`,
    account,
    fields: { StageName, CloseDate: today(ctx) },
  });
  const change = { kind: 'change' as const, effective_date: addDays(today(ctx), 10), wanted, reconfigured: [] };
  return draftChange(await actingAs(ctx, 'renewals'), { ...change, contract_id, opportunity_id, months: 12 });
}

/** One change that was booked a month ago, and a swap of medium devices for large ones that is still a draft. */
export async function seedChanges(present: Context): Promise<void> {
  const then = { ...present, now: () => `${addDays(today(present), -30)}T14:00:00.000Z` };
  const [renewals, dealDesk] = [await actingAs(then, 'renewals'), await actingAs(then, 'dealdesk')];
  const moreCloud = [
    { sku: 'NM-CLOUD', quantities: [null, 20, 20] },
    { sku: 'SA-DEV-L', quantities: [null, 150, 150] },
  ];
  const draft = await draftChangeOf(then, 'more monitored sites', moreCloud, 'Closed Won');
  const approved = await submit(renewals, await transition(renewals, draft, 'go_to_terms'));
  await book(dealDesk, await accept(renewals, approved, 'PO-7731'));

  const swap = [
    { sku: 'SA-DEV-M', quantities: [null, 1300, 1800] },
    { sku: 'SA-DEV-L', quantities: [null, 350, 350] },
  ];
  await draftChangeOf(present, 'larger devices', swap, 'Negotiation/Review');
}
