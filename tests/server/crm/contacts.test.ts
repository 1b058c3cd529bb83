import { expect, test } from 'vitest';
import { OPPORTUNITY_IDS } from '../../../mocks/demo/company/opportunities.ts';
import { listOpportunityContacts } from '../../../src/core/features/crm/contacts.ts';
import { startConnectedApp } from './connected-app.ts';

const { app, salesforce } = await startConnectedApp();
const contactsOf = async (opportunity_id: string, login = 'rep') =>
  (await app.as(login)).call(listOpportunityContacts, { opportunity_id });

test('each contact is offered as the party that they work for', async () => {
  expect((await contactsOf(OPPORTUNITY_IDS.twoTierEmea)).map(({ email, party }) => [email, party])).toEqual([
    ['erika.musterfrau@musterwerke.example', 'CUSTOMER'],
    ['partner@example.com', 'RESELLER'],
  ]);
});

test('a contact is offered once, and only with an email address', async () => {
  const { id } = await salesforce.addOpportunity({ account: 'sampleton' });
  const { Id: ContactId } = salesforce.rows('Contact').find(({ Name }) => Name === 'Jo Doe')!;
  salesforce.save('OpportunityContactRole', { OpportunityId: id, ContactId, Role: 'Evaluator' });
  expect((await contactsOf(id)).map(({ name, role }) => [name, role])).toEqual([
    ['Jo Doe', 'Decision Maker'],
    ['Morgan Roe', 'Economic Buyer'],
  ]);
});

test('a seller who may not see the opportunity gets no contacts', async () => {
  const { id } = await salesforce.addOpportunity({ team: ['rep'] });
  await expect(contactsOf(id, 'rep2')).rejects.toMatchObject({ code: 'NOT_FOUND' });
});
