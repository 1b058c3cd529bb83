import { expect, test } from 'vitest';
import { quoteApproval } from '../../../src/core/features/approvals/operations.ts';
import { createDelegation, listMyDelegations } from '../../../src/core/reference/identity/delegation-operations.ts';
import { setUserDisabled } from '../../../src/core/reference/identity/user-operations.ts';
import { getMe } from '../../../src/core/reference/session/operations.ts';
import { nodeOf, seenTask } from '../../support/approvals.ts';
import { addQuote, submit } from '../../support/quotes.ts';
import { startTestApp } from '../../support/test-app.ts';
import { acceptInvitation, grant, invite } from '../../support/users.ts';
import { addUser, lastMailTo } from '../identity/people.ts';

const app = await startTestApp();
const [rep, dealdesk, admin] = await Promise.all([app.as('rep'), app.as('dealdesk'), app.as('admin')]);

/** No demo director covers an account, so each test can give its own quote the directors that it wants. */
async function quoteOutsideEveryRegion() {
  const draft = await addQuote(app, { region: 'Antarctica', fields: { discount_pct: '15' } });
  const role = { ...grant('SALES_DIRECTOR'), assignment: 'ACCOUNT' as const, assignment_value: [draft.account_id] };
  return { draft, roles: [role] };
}

async function seatOf(quote: { id: string }) {
  await app.runJobs();
  const { people, notes } = (await nodeOf(rep, quote, 'Sales director')).seats[0]!;
  return { people, notes };
}

const setDisabled = ({ id }: { id: string }, is_disabled: boolean) => admin.call(setUserDisabled, { id, is_disabled });

const WITH_THE_BACKUP = {
  people: ['Rene Specimen'],
  notes: ['No active member covers Antarctica, so it goes to the backup.'],
};

test.each(['a password', 'Google'])('an invited director is asked only once they have come in with %s', async (way) => {
  const { draft, roles } = await quoteOutsideEveryRegion();
  const invited = await invite(admin, { roles, id_provider: way === 'Google' ? way : undefined });
  const quote = await submit(rep, draft);
  expect(await seatOf(quote)).toEqual(WITH_THE_BACKUP);
  const invitation = await lastMailTo(app, invited.email);
  expect(invitation!.subject).not.toContain(quote.number);

  await (way === 'Google' ? app.as(invited.login) : acceptInvitation(app.stranger, invitation!.links[0]));
  expect(await seatOf(quote)).toEqual({ people: [invited.name], notes: [] });
  expect((await lastMailTo(app, invited.email))!.subject).toContain(`Approval needed: ${quote.number}`);
});

test('the notes follow a request from one holder to the next', async () => {
  const quote = await submit(rep, (await quoteOutsideEveryRegion()).draft);
  async function reassignTo({ id }: { id: string }, reason: string) {
    const seen = await seenTask(dealdesk, quote, 'Sales director');
    await dealdesk.call(quoteApproval, { action: 'reassign', ...seen, user_id: id, reason });
  }
  const [first, second] = [await addUser(app), await addUser(app)];
  await reassignTo(first, 'Knows them.');
  await reassignTo(second, 'Is in today.');
  expect(await seatOf(quote)).toEqual({
    people: [second.name],
    notes: [`${dealdesk.user.name} reassigned it to ${second.name}: Is in today.`],
  });
  await setDisabled(second, true);
  expect(await seatOf(quote)).toEqual(WITH_THE_BACKUP);
});

test('disabling a delegate ends the delegation for good, and the delegator is told', async () => {
  const [lender, holder] = [await addUser(app), await addUser(app)];
  const session = await app.as(lender.login);
  const days = { delegate_id: holder.id, starts_on: '2027-01-15', ends_on: '2027-01-20' };
  await session.call(createDelegation, days);
  await setDisabled(holder, true);
  expect((await lastMailTo(app, lender.email))!.text).toContain(`${holder.name}'s account was disabled`);

  await setDisabled(holder, false);
  expect(await session.call(listMyDelegations, {})).toMatchObject([{ status: 'Ended' }]);
  expect((await (await app.as(holder.login)).call(getMe, {})).delegators).toEqual([]);
  await session.call(createDelegation, days);
  expect((await session.call(listMyDelegations, {})).map(({ status }) => status).sort()).toEqual(['Active', 'Ended']);
});
