import { randomUUID } from 'node:crypto';
import { addDays } from '../../../src/core/foundation/time/dates.ts';
import { counter, seenTask } from '../../support/approvals.ts';
import { addOpportunity, addQuote, type LineDraft, submit } from '../../support/quotes.ts';
import { type EditTable, READS, type Scene } from './edit-table.ts';

async function draft({ app }: Scene, lines?: LineDraft[]) {
  const { id, version } = await addQuote(app, { lines });
  return { id, version };
}

async function atTerms(scene: Scene) {
  const { id, version } = await scene.call('move-quote', { ...(await draft(scene)), action: 'continue' });
  return { id, version };
}

async function withClause(scene: Scene) {
  const seen = await draft(scene);
  return { ...seen, clause_id: (await scene.call('get-quote-terms', seen)).clauses[0].id };
}

export default {
  'move-quote': async (scene) => ({ ...(await draft(scene)), action: 'continue' }),
  'submit-quote': atTerms,
  'add-quote-option': async (scene) => ({ ...(await draft(scene)), name: 'Three years', contract_length: 36 }),
  async 'submit-quote-options'(scene) {
    const first = await draft(scene);
    const { id, version } = await scene.call('add-quote-option', { ...first, name: 'Another' });
    return { id: first.id, version: first.version + 1, others: [{ id, version }] };
  },
  'issue-budgetary-quote': draft,
  'reprice-quote': draft,
  'take-opportunity-changes': async (scene) => ({ ...(await draft(scene)), fields: [] }),
  'edit-quote': async (scene) => ({
    ...(await draft(scene)),
    key: randomUUID(),
    commands: [{ type: 'set_fields', fields: { discount_pct: '5' } }],
  }),
  async 'save-shipments'(scene) {
    const seen = await draft(scene, [{ sku: '00417' }]);
    const [shipment] = (await scene.call('get-quote', seen)).shipments;
    return { ...seen, shipments: [{ ...shipment, contact_name: 'Ann' }] };
  },
  'create-quote': async ({ app }) => ({ id: randomUUID(), opportunity_id: (await addOpportunity(app)).id }),
  'copy-quote': async (scene) => ({ id: (await draft(scene)).id, copy_id: randomUUID() }),
  'add-quote-comment': async (scene) => ({ id: (await draft(scene)).id, comment_id: randomUUID(), text: 'Noted.' }),
  'change-quote-clause': async (scene) => ({ ...(await withClause(scene)), action: 'remove' }),
  'reword-quote-clause': async (scene) => ({ ...(await withClause(scene)), wording: 'Other words.' }),
  'write-quote-clause': async (scene) => ({
    ...(await draft(scene)),
    title: 'Escrow',
    wording: 'We deposit the code.',
  }),
  async 'override-cost'(scene) {
    const override = { quote_id: (await draft(scene)).id, sku: 'NM-CLOUD', reason: 'A special buy' };
    await scene.call('override-cost', { ...override, unit_cost: '100' });
    return { ...override, unit_cost: '90', version: 1 };
  },
  async 'send-quote'(scene) {
    const { id, revision } = await submit(await scene.app.as('rep'), await draft(scene));
    return { id, revision, link_id: randomUUID(), audience: 'CUSTOMER', email: 'buyer@example.org' };
  },
  async 'quote-approval'({ app, user }) {
    const lines = [{ sku: 'NM-CLOUD', unit_list_price: '0' }];
    const quote = await submit(await app.as('rep'), await addQuote(app, { lines }));
    const seen = await seenTask(user, quote, 'Sales director');
    return { ...seen, action: 'reassign', user_id: (await app.as('rvp')).user.id, reason: 'On leave' };
  },
  async 'apply-counter-offer'({ app }) {
    const quote = await submit(await app.as('rep'), await addQuote(app, { fields: { discount_pct: '19' } }));
    const { version } = await counter(await app.as('director'), quote, '15');
    return { id: quote.id, version };
  },
  'get-comparable-deals': READS,
  'get-trades': READS,
  async 'extend-quote-validity'(scene) {
    const { id, version, valid_until } = await submit(await scene.app.as('rep'), await draft(scene));
    return { id, version, valid_until: addDays(valid_until!, 5), reason: 'Their board meets late' };
  },
  'get-headroom-context': READS,
  'get-quote-margin': READS,
} satisfies EditTable;
