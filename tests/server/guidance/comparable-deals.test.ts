import { expect, test } from 'vitest';
import { getComparableDeals } from '../../../src/core/features/guidance/operations.ts';
import { moveQuote } from '../../../src/core/quote/operations.ts';
import { addQuote, submit } from '../../support/quotes.ts';
import { startTestApp } from '../../support/test-app.ts';

const app = await startTestApp();
const [rep, rep2, desk] = [await app.as('rep'), await app.as('rep2'), await app.as('dealdesk')];

type Options = Parameters<typeof addQuote>[1];

/** Each test sells a family of its own, so that no test finds another's deals. */
const selling = (sku: string, quantity: number) => ({ lines: [{ sku, quantity }] });

async function win(discounts: string[], options: Options) {
  const won = [];
  for (const discount_pct of discounts) {
    const { id, version } = await submit(
      rep2,
      await addQuote(app, { owner: 'rep2', ...options, fields: { discount_pct } }),
    );
    won.push(await rep2.call(moveQuote, { id, version, action: 'accept', purchase_order: 'PO-1' }));
  }
  return won;
}

const dealsLike = async ({ id }: { id: string }, reader = desk) =>
  (await reader.call(getComparableDeals, { quote_id: id })).deals;

test('five accepted deals of the last two years give the middle half, and the match widens until there are five', async () => {
  const cloud = selling('NM-CLOUD', 10);
  const draft = await addQuote(app, cloud);
  await win(['1', '2.5', '4', '6.25'], cloud);
  await submit(rep2, await addQuote(app, { owner: 'rep2', ...cloud }));
  expect(await dealsLike(draft)).toBeNull();

  await win(['10'], selling('NM-CLOUD', 1));
  expect(await dealsLike(draft)).toMatchObject({ count: 5, size: null, channel: null, region: null });
  await win(['9'], { ...cloud, region: 'EMEA' });
  expect(await dealsLike(draft)).toMatchObject({ count: 5, channel: 'DIRECT', region: null });
  const [last] = await win(['8'], cloud);
  const closest = {
    family: 'Network Monitoring',
    size: '$10,000 to $50,000',
    channel: 'DIRECT',
    region: 'North America',
  };
  expect(await dealsLike(draft)).toEqual({ low_pct: '2.50', high_pct: '6.25', count: 5, ...closest });
  expect(await dealsLike(await submit(rep, draft))).toMatchObject({ count: 5, ...closest });
  expect(await dealsLike(last!)).toMatchObject({ count: 5, region: null });

  await app.ctx.db
    .updateTable('quotes')
    .set({ accepted_at: '2025-01-14T12:00:00Z' })
    .where('id', '=', last!.id)
    .execute();
  expect(await dealsLike(draft)).toMatchObject({ count: 5, region: null });
});

test('someone who may not see the deals gets whole points, and only from ten deals of three accounts', async () => {
  const detection = selling('TD-CORE', 10);
  const draft = await addQuote(app, detection);
  const [first] = await win(['2.5'], detection);
  await win(['2.5', '2.5', '3', '4', '5', '6', '7.5', '7.5'], { ...detection, account_id: first!.account_id });
  await win(['7.5'], detection);
  expect(await dealsLike(draft, rep2).catch(({ code }) => code)).toBe('NOT_FOUND');
  expect(await dealsLike(draft, rep)).toBeNull();

  await win(['5'], detection);
  expect(await dealsLike(draft, rep)).toMatchObject({ low_pct: '2', high_pct: '8', count: null });
  expect(await dealsLike(draft)).toMatchObject({ low_pct: '2.50', high_pct: '7.50', count: 11 });
});
