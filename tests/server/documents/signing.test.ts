import { randomUUID } from 'node:crypto';
import { getDocumentProxy } from 'unpdf';
import { expect, test } from 'vitest';
import {
  acceptOffer,
  attachOrderToOffer,
  downloadOffer,
  handOverOffer,
  openOffer,
} from '../../../src/core/features/documents/offer-operations.ts';
import {
  countersignQuoteLink,
  downloadQuoteLinkFile,
  listQuoteLinks,
  revokeQuoteLink,
  sendQuote,
} from '../../../src/core/features/documents/operations.ts';
import { getQuote, moveQuote } from '../../../src/core/quote/operations.ts';
import { getAppSettings, saveAppSettings } from '../../../src/core/reference/settings/operations.ts';
import { sha256 } from '../../../src/server/foundation/platform/secrets.ts';
import { pdfPages, pdfText } from '../../support/documents.ts';
import { addQuote, submit } from '../../support/quotes.ts';
import { startConnectedApp } from '../crm/connected-app.ts';

const { app, salesforce } = await startConnectedApp();
const [rep, legal, dealDesk, it] = [
  await app.as('rep'),
  await app.as('legal'),
  await app.as('dealdesk'),
  await app.as('it'),
];
const buyer = app.stranger;
const TYPED = { kind: 'TYPED', text: 'Jo Q. Doe' } as const;
const DRAWN = {
  kind: 'DRAWN',
  strokes: [
    [
      [10, 150],
      [200, 20],
      [590, 180],
    ],
    [[300, 30]],
  ],
};
const mailsTo = (email: string) => app.mail.filter(({ to }) => to.includes(email));

async function linkMailedTo(email: string) {
  await app.runJobs();
  const token = mailsTo(email)[0]!.links.at(-1)!.split('#')[1]!;
  const document_sha256 = (await buyer.call(openOffer, { token })).document!.sha256;
  const signed = { token, document_sha256, name: 'Jo Doe', title: 'Buyer', purchase_order: 'PO-1', signature: TYPED };
  return {
    email,
    token,
    document_sha256,
    accept: (changes = {}) => buyer.call(acceptOffer, { ...signed, ...changes }),
  };
}

async function sentQuote(options: Parameters<typeof addQuote>[1] = {}, audience = 'CUSTOMER') {
  const quote = await submit(rep, await addQuote(app, { opportunity: await salesforce.addOpportunity(), ...options }));
  const email = `${randomUUID()}@example.org`;
  const { id } = await rep.call(sendQuote, { id: quote.id, revision: 1, audience, email });
  return { quote, link: { id, ...(await linkMailedTo(email)) } };
}

async function take({ id }: { id: string }, action: 'book' | 'void_acceptance') {
  const { version } = (await rep.call(getQuote, { id })).quote;
  return dealDesk.call(moveQuote, { id, version, action, reason: 'Asked for' });
}

async function setRule(purchase_order_rule: string) {
  await it.call(saveAppSettings, { purchase_order_rule, version: (await it.call(getAppSettings, {})).version });
}

test('both sides and the opportunity get one executed PDF, which holds the signature, a certificate and what was signed', async () => {
  const { quote, link } = await sentQuote();
  await link.accept();
  await link.accept();
  await app.runJobs();
  const executed = await buyer.download(downloadOffer, { token: link.token, is_executed: true });
  const pages = await pdfPages(executed);
  expect(pages.join(' ')).toMatch(/Signed electronically.*Jo Q\. Doe Jo Doe Buyer .*Purchase order: PO-1/);
  expect(pages.join(' ')).not.toContain('Name Title Date Signature');
  expect(pages.at(-1)).toMatch(
    new RegExp(`Certificate of signing.*Signed by Jo Doe, Buyer .*typed signature.*${link.document_sha256}`),
  );
  const attached = Object.values<{ content: Uint8Array }>(
    await (await getDocumentProxy(new Uint8Array(executed))).getAttachments(),
  );
  expect(attached.map(({ content }) => sha256(content))).toEqual([link.document_sha256]);
  expect(sha256(await buyer.download(downloadOffer, { token: link.token }))).toBe(link.document_sha256);

  const isExecuted = (base64: unknown) => base64 === executed.toString('base64');
  for (const email of [link.email, 'rep@example.com'])
    expect(
      mailsTo(email).flatMap(({ attachments }) => attachments!.filter(({ base64 }) => isExecuted(base64))),
    ).toHaveLength(1);
  await take(quote, 'book');
  await app.runJobs();
  const filed = salesforce.rows('ContentVersion').filter(({ VersionData }) => isExecuted(VersionData));
  expect(filed).toMatchObject([
    { FirstPublishLocationId: quote.opportunity_id, Title: expect.stringContaining('revision 1, signed') },
  ]);
});

test('a signature is required of a program only once the setting says so', async () => {
  const { link } = await sentQuote();
  const requireSignature = async (requires_signature: boolean) =>
    it.call(saveAppSettings, { requires_signature, version: (await it.call(getAppSettings, {})).version });
  await requireSignature(true);
  await expect(link.accept({ signature: undefined })).rejects.toMatchObject({
    fields: { signature: expect.any(String) },
  });
  await requireSignature(false);
  await link.accept({ signature: undefined });
});

test('where the entity asks for it, nothing is executed or booked until its signer has countersigned', async () => {
  const { quote, link } = await sentQuote({ fields: { contracting_entity_id: 'GMBH' } });
  const ours = { id: link.id, title: 'Counsel', signature: DRAWN };
  await expect(legal.call(countersignQuoteLink, ours)).rejects.toThrow('not waiting');
  await link.accept();
  await app.runJobs();
  expect(mailsTo('legal@example.com').at(-1)!.subject).toContain(`Please countersign ${quote.number}`);
  expect((await buyer.call(openOffer, link)).signing).toEqual({ awaits_countersignature: true, is_executed: false });
  await expect(take(quote, 'book')).rejects.toThrow('not been countersigned');
  await expect(dealDesk.call(countersignQuoteLink, ours)).rejects.toMatchObject({ code: 'FORBIDDEN' });

  await legal.call(countersignQuoteLink, ours);
  await expect(legal.call(countersignQuoteLink, ours)).rejects.toThrow('already countersigned');
  await app.runJobs();
  const executed = await rep.download(downloadQuoteLinkFile, { id: link.id, which: 'executed' });
  expect(await pdfText(executed)).toMatch(
    /For Examplar Networks GmbH.*Countersigned by .*, Counsel legal@example.com · drawn signature/,
  );
  expect((await take(quote, 'book')).status_id).toBe('COMPLETED');
});

test.each(['INC', 'GMBH'])(
  'an acceptance of %s that is voided first is neither countersigned nor executed',
  async (contracting_entity_id) => {
    const { quote, link } = await sentQuote({ fields: { contracting_entity_id } });
    await link.accept();
    await take(quote, 'void_acceptance');
    await app.runJobs();
    await expect(legal.call(countersignQuoteLink, { id: link.id, title: 'Counsel', signature: TYPED })).rejects.toThrow(
      'not waiting',
    );
    expect((await rep.call(listQuoteLinks, quote))[0]!.signing).toMatchObject({ awaits: null, is_executed: false });
  },
);

test('a buyer hands over a few times at most, and revoking their link closes those that came from it', async () => {
  const { quote, link } = await sentQuote();
  const handOver = async ({ token }: { token: string }, email = `${randomUUID()}@example.org`) => {
    await buyer.call(handOverOffer, { token, email });
    return linkMailedTo(email);
  };
  let last = await handOver(link);
  expect(mailsTo(last.email)[0]!.text).toContain(`${link.email} asks you to sign`);
  for (let more = 0; more < 4; more++) last = await handOver(last);
  await expect(handOver(link)).rejects.toThrow('too often');
  await rep.call(revokeQuoteLink, { id: link.id });
  expect(new Set((await rep.call(listQuoteLinks, quote)).map(({ state }) => state))).toEqual(new Set(['REVOKED']));
  await expect(last.accept()).rejects.toThrow('revoked');
});

test('the setting says what of a purchase order is required', async () => {
  const [{ link }, other] = [await sentQuote(), await sentQuote()];
  const attach = ({ token }: { token: string }, text: string) =>
    buyer.upload(attachOrderToOffer, { token }, new File([text], 'order.pdf'));
  await expect(link.accept({ purchase_order: ' ' })).rejects.toMatchObject({
    fields: { purchase_order: expect.any(String) },
  });

  await setRule('FILE');
  await expect(link.accept()).rejects.toMatchObject({ fields: { order_file: expect.any(String) } });
  await expect(attach(link, '')).rejects.toMatchObject({ code: 'VALIDATION' });
  const [first, second] = [await attach(link, 'First'), await attach(link, 'Second')];
  await expect(link.accept({ order_file_id: first.id })).rejects.toThrow('Another file');
  await link.accept({ order_file_id: second.id });
  await expect(attach(link, 'Third')).rejects.toThrow('already been accepted');
  expect(String(await rep.download(downloadQuoteLinkFile, { id: link.id, which: 'order' }))).toBe('Second');

  await setRule('OPTIONAL');
  await attach(other.link, 'Taken off again');
  await other.link.accept({ purchase_order: undefined, signature: undefined });
  await setRule('NUMBER');
  await app.runJobs();
  expect((await rep.call(getQuote, other.quote)).quote).toMatchObject({ status_id: 'ACCEPTED', purchase_order: null });
  expect((await rep.call(listQuoteLinks, other.quote))[0]!.signing).toMatchObject({
    order_file_name: null,
    is_executed: true,
  });
  expect(await pdfText(await buyer.download(downloadOffer, { ...other.link, is_executed: true }))).toContain(
    'Accepted by Jo Doe',
  );
});

test('a reseller cannot download what its distributor signed', async () => {
  const { link } = await sentQuote(
    { opportunity: undefined, team: ['rep', 'partner'], fields: { sales_channel: 'T2' } },
    'DISTRIBUTOR',
  );
  await link.accept();
  await app.runJobs();
  const executed = { id: link.id, which: 'executed' } as const;
  expect(await pdfText(await rep.download(downloadQuoteLinkFile, executed))).toContain('10,260.00');
  await expect((await app.as('partner')).download(downloadQuoteLinkFile, executed)).rejects.toMatchObject({
    code: 'NOT_FOUND',
  });
});
