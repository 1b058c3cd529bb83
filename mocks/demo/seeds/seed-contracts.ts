import { addDays } from '../../../src/core/foundation/time/dates.ts';
import { importContractRows } from '../../../src/server/features/contracts/import-contracts.ts';
import { importLegacyRows } from '../../../src/server/features/contracts/import-legacy-quotes.ts';
import { draftRenewal } from '../../../src/server/features/contracts/raise-renewal.ts';
import { accept } from '../../../src/server/flows/quote-life/accept-quote.ts';
import { book } from '../../../src/server/flows/quote-life/book-quote.ts';
import { submit } from '../../../src/server/flows/quote-life/submit-quote.ts';
import { type Context, today } from '../../../src/server/foundation/platform/context.ts';
import { transition } from '../../../src/server/quote/transitions/transition.ts';
import { DEMO_ACCOUNTS, type DemoAccountName } from '../company/accounts.ts';
import { actingAs } from '../company/acting-as.ts';
import { contractNumber, contractRows, CONTRACTS } from '../company/contracts.ts';
import { legacyRows } from '../company/legacy-quotes.ts';
import { seedOpportunityLike } from './seed-opportunities.ts';

/** Takes a renewal from draft to booking, a fortnight before the contract ended. */
async function renewInThePast(
  present: Context,
  account: DemoAccountName,
  contract: { id: string; end_date: string },
): Promise<void> {
  const then = { ...present, now: () => `${addDays(contract.end_date, -14)}T14:00:00.000Z` };
  const [renewals, dealDesk] = [await actingAs(then, 'renewals'), await actingAs(then, 'dealdesk')];
  const opportunity_id = await seedOpportunityLike(then, 'renewalNorthAmerica', {
    name: `${DEMO_ACCOUNTS[account].name}: renewal`,
    account,
    fields: { StageName: 'Closed Won', CloseDate: today(then), Amount_To_Be_Renewed__c: null },
  });
  const draft = await draftRenewal(renewals, { contract_ids: [contract.id], months: 12, opportunity_id });
  const approved = await submit(renewals, await transition(renewals, draft, 'go_to_terms'));
  const accepted = await accept(renewals, approved, `PO-${contract.end_date.replaceAll('-', '')}`);
  await book(dealDesk, accepted);
}

export async function seedContracts(ctx: Context): Promise<void> {
  const dealDesk = await actingAs(ctx, 'dealdesk');
  await importContractRows(dealDesk, contractRows(today(ctx)), false);
  await importLegacyRows(dealDesk, legacyRows(today(ctx)), false);
  for (const [index, { account, outcome }] of CONTRACTS.entries()) {
    if (!outcome) continue;
    const contract = await ctx.db
      .selectFrom('contracts')
      .select(['id', 'end_date'])
      .where('number', '=', contractNumber(index))
      .executeTakeFirstOrThrow();
    if (outcome === 'renewed') await renewInThePast(ctx, account, contract);
    else
      await ctx.db
        .updateTable('contracts')
        .set({ non_renewal_reason: outcome.reason })
        .where('id', '=', contract.id)
        .execute();
  }
}
