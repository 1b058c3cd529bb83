import { randomUUID } from 'node:crypto';
import { expect, test } from 'vitest';
import { sendQuote } from '../../../src/core/features/documents/operations.ts';
import { createWebhook } from '../../../src/core/features/webhooks/operations.ts';
import { getQuoteVersion, moveQuote, setQuoteLock } from '../../../src/core/quote/operations.ts';
import { addComment, listComments } from '../../../src/core/quote/record-operations.ts';
import { addQuote, submit } from '../../support/quotes.ts';
import { startTestApp } from '../../support/test-app.ts';

const app = await startTestApp();
const [rep, dealDesk, admin] = [await app.as('rep'), await app.as('dealdesk'), await app.as('admin')];
const commentsOn = async (id: string) => (await rep.call(listComments, { id })).map(({ text }) => text);
const receipts = () => app.ctx.db.selectFrom('request_receipts').selectAll().execute();

test('a key counts once for the same user and content, and anything else is a new request', async () => {
  const [{ id }, key] = [await addQuote(app), randomUUID()];
  await rep.withKey(key).call(addComment, { id, text: 'One' });
  await rep.withKey(key).call(addComment, { text: 'One', id });
  await rep.withKey(key).call(addComment, { id, text: 'Two' });
  await dealDesk.withKey(key).call(addComment, { id, text: 'One' });
  await rep.call(addComment, { id, text: 'One' });
  expect(await commentsOn(id)).toEqual(['One', 'Two', 'One', 'One']);
});

test('a refusal is not remembered, and a read leaves no receipt', async () => {
  const [{ id, version }, keyed] = [await addQuote(app), rep.withKey(randomUUID())];
  const before = await receipts();
  await dealDesk.call(setQuoteLock, { id, is_locked: true });
  await expect(keyed.call(moveQuote, { id, version, action: 'continue' })).rejects.toThrow('locked');
  await keyed.call(listComments, { id });
  expect(await receipts()).toEqual(before);
  await dealDesk.call(setQuoteLock, { id, is_locked: false });
  expect((await keyed.call(moveQuote, { id, version, action: 'continue' })).status_id).toBe('TNC');
});

test('a secret in the answer is given again, and is not stored in the clear', async () => {
  const keyed = admin.withKey(randomUUID());
  const webhook = { name: 'ERP', url: 'https://erp.example/', events: ['quote.approved' as const], is_enabled: false };
  const { secret } = await keyed.call(createWebhook, webhook);
  expect((await keyed.call(createWebhook, webhook)).secret).toBe(secret);
  expect(JSON.stringify(await receipts())).not.toContain(secret);
});

test('a request whose server stopped before it answered is not carried out again', async () => {
  const [{ id }, keyed] = [await addQuote(app), rep.withKey(randomUUID())];
  await keyed.call(addComment, { id, text: 'Once' });
  await app.ctx.db.updateTable('request_receipts').set({ answer: null, received_at: '2020-01-01T00:00:00Z' }).execute();
  await expect(keyed.call(addComment, { id, text: 'Once' })).rejects.toThrow('Check whether it took effect');
  expect(await commentsOn(id)).toEqual(['Once']);
});

test('a key that is too long is refused', async () => {
  const { id } = await addQuote(app);
  await expect(rep.withKey('k'.repeat(201)).call(addComment, { id, text: 'No' })).rejects.toThrow(
    '1 to 200 characters',
  );
});

test("an operation's own key with changed content is a new request, which also counts once", async () => {
  const { id, revision } = await submit(rep, await addQuote(app));
  const [link_id, comment_id] = [randomUUID(), randomUUID()];
  for (const email of ['tpyo@example.org', 'typo@example.org', 'typo@example.org', 'tpyo@example.org']) {
    await rep.call(sendQuote, { id, revision, link_id, audience: 'CUSTOMER', email });
    await rep.call(addComment, { id, comment_id, text: email });
  }
  await app.runJobs();
  const mailed = app.mail.flatMap(({ to }) => to).filter((address) => address.endsWith('example.org'));
  expect(mailed.sort()).toEqual(['tpyo@example.org', 'typo@example.org']);
  expect(await commentsOn(id)).toEqual(['tpyo@example.org', 'typo@example.org']);
});

test("a quote's activity mark changes with a lock and a comment, which leave its version alone", async () => {
  const { id, version } = await addQuote(app);
  const look = () => rep.call(getQuoteVersion, { id });
  const looks = [await look(), await look()];
  await dealDesk.call(setQuoteLock, { id, is_locked: true });
  looks.push(await look());
  await dealDesk.call(addComment, { id, text: 'Locked for review.' });
  looks.push(await look());
  expect(new Set(looks.map(({ activity }) => activity)).size).toBe(3);
  expect(looks.at(-1)?.version).toBe(version);
});
