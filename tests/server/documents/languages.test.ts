import { expect, test } from 'vitest';
import {
  getQuoteClauses,
  listClauses,
  rewordQuoteClause,
  saveClause,
} from '../../../src/core/features/clauses/operations.ts';
import { acceptOffer, openOffer } from '../../../src/core/features/documents/offer-operations.ts';
import {
  checkTranslations,
  downloadDocument,
  getDocument,
  sendQuote,
} from '../../../src/core/features/documents/operations.ts';
import { getFontCoverage, isCovered, unusualCharacters } from '../../../src/core/foundation/languages/font-coverage.ts';
import {
  deleteClauseTranslation,
  listClauseTranslations,
  saveClauseTranslation,
} from '../../../src/core/reference/translations/clause-translations.ts';
import { productTranslations } from '../../../src/core/reference/translations/product-translations.ts';
import { docxPart, pdfText } from '../../support/documents.ts';
import { addQuote, submit } from '../../support/quotes.ts';
import { startTestApp } from '../../support/test-app.ts';

const app = await startTestApp();
const [rep, legal, admin] = [await app.as('rep'), await app.as('legal'), await app.as('admin')];
const addressIn = (country: string) => ({ street: 'Road 1', city: 'Town', state: null, postal_code: '100', country });
const quoteIn = (country: string, fields = {}, lines = [{ sku: 'NM-CLOUD', quantity: 10 }]) =>
  addQuote(app, { lines, fields: { account_billing_address: addressIn(country), ...fields } });
const clauseCalled = async (wanted: string) =>
  (await legal.call(listClauses, {})).clauses.find(({ title }) => title === wanted)!;

test.each([
  ['Deutschland', 'Angebot', '12.000,00 $', '01.02.2027', '100 Town Deutschland', 'Cloud-Monitoring'],
  ['France', 'Devis', '12 000,00 $US', '1 févr. 2027', '100 Town France', 'Supervision cloud'],
  ['MX', 'Oferta', '12.000,00 US$', '1 feb 2027', '100 Town México', 'Monitorización en la nube'],
  ['Japan', '御見積書', '$12,000.00', '2027年2月1日', '〒100 Town Road 1', 'クラウド監視'],
  ['Switzerland', 'Quotation', '$12,000.00', '01-Feb-2027', '100 Town Switzerland', 'Cloud Monitoring'],
])('a buyer in %s gets a PDF in its own words, numbers, dates and address order', async (country, ...printed) => {
  const { id } = await quoteIn(country);
  const text = await pdfText(await rep.download(downloadDocument, { id, ext: 'pdf', name: 'quote' }));
  for (const part of printed) expect(text.replaceAll(' ', '')).toContain(part.replaceAll(' ', ''));
});

test('a Japanese DOCX does not mark its Latin text as Japanese, which would break lines inside words', async () => {
  const { id } = await quoteIn('Japan');
  const docx = await (await app.as('dealdesk')).download(downloadDocument, { id, ext: 'docx', name: 'quote' });
  expect(docxPart(docx, 'styles')).toContain('<w:lang w:val="en" w:eastAsia="ja-JP"/>');
});

test('the language is that of the party that we invoice, unless the seller chooses', async () => {
  const languageOf = async (fields: object) =>
    (await rep.call(checkTranslations, await quoteIn('Germany', fields))).language;
  expect(await languageOf({ sales_channel: 'T1', partner_billing_address: addressIn('Spain') })).toBe('es');
  expect(await languageOf({ document_language: 'ja' })).toBe('ja');
});

test('what has no translation is printed in English and named, and a frozen revision keeps what it had', async () => {
  const lines = [{ sku: 'NM-WIFI', quantity: 1 }];
  const frozen = await submit(rep, await quoteIn('Germany', {}, lines));
  const before = await rep.call(checkTranslations, frozen);
  expect(before).toEqual({
    language: 'de',
    products: ['Wireless experience monitoring'],
    clauses: ['Governing law: California'],
  });

  const law = await clauseCalled('Governing law: California');
  const which = { clause_id: law.id, language: 'de' } as const;
  await legal.call(saveClauseTranslation, {
    ...which,
    clause_version: law.version,
    title: 'Recht',
    wording: 'Ab {{contract_start_date}}.',
  });
  await admin.call(productTranslations.save, { sku: 'NM-WIFI', language: 'de', name: 'WLAN-Überwachung' });
  const draft = await quoteIn('Germany', { billing_frequency: 'MONTHLY' }, lines);
  expect(await rep.call(checkTranslations, draft)).toMatchObject({ products: [], clauses: [] });
  expect(await pdfText(await rep.download(downloadDocument, { id: draft.id, ext: 'pdf', name: 'quote' }))).toMatch(
    /WLAN-Überwachung.*monatlich im Voraus.*Ab 01\.02\.2027\./,
  );
  expect(await rep.call(checkTranslations, frozen)).toEqual(before);
  expect(JSON.stringify(await rep.call(getDocument, frozen))).toMatch(/Wireless experience.*law of California/);

  await legal.call(deleteClauseTranslation, which);
  expect((await rep.call(checkTranslations, draft)).clauses).toEqual(before.clauses);
});

test('a translation is not printed once the English has changed, on a quote or in the library', async () => {
  const quote = await quoteIn('Germany');
  const liability = (await rep.call(getQuoteClauses, quote)).clauses.find(
    ({ title }) => title === 'Limit of liability',
  )!;
  await rep.call(rewordQuoteClause, { ...quote, clause_id: liability.id, wording: 'Liability is unlimited.' });
  const support = await clauseCalled('Support');
  await legal.call(saveClause, { ...support, wording: 'Support is given by mail.' });
  const texts = (await rep.call(getDocument, quote)).clauses.map(({ text }) => text);
  expect(texts).toEqual(expect.arrayContaining(['Liability is unlimited.', 'Support is given by mail.']));
  expect((await rep.call(checkTranslations, quote)).clauses).toEqual(
    expect.arrayContaining(['Support', 'Limit of liability']),
  );

  const [outdated] = await legal.call(listClauseTranslations, { clause_id: support.id });
  const ofAllClauses = await legal.call(listClauseTranslations, {});
  expect(ofAllClauses).toContainEqual(outdated);
  const revised = { ...outdated!, wording: 'Support erfolgt per E-Mail.' };
  await expect(legal.call(saveClauseTranslation, { ...revised, clause_version: support.version })).rejects.toThrow(
    'The English has changed',
  );
  await legal.call(saveClauseTranslation, { ...revised, clause_version: support.version + 1 });
  expect((await rep.call(getDocument, quote)).clauses.map(({ text }) => text)).toContain(revised.wording);
});

test("the buyer's mail, page and refusals are in the document's language, and the seller's mail is in English", async () => {
  const quote = await submit(rep, await quoteIn('Austria'));
  const email = 'einkauf@example.org';
  await rep.call(sendQuote, { id: quote.id, revision: 1, audience: 'CUSTOMER', email });
  await app.runJobs();
  const token = app.mail
    .find(({ to }) => to.includes(email))!
    .links.at(-1)!
    .split('#')[1]!;
  const { language, document } = await app.stranger.call(openOffer, { token });
  expect(language).toBe('de');
  const signed = {
    token,
    name: 'Erika Muster',
    title: 'Einkauf',
    purchase_order: 'B-1',
    document_sha256: document!.sha256,
  };
  await app.stranger.call(acceptOffer, signed);
  await expect(app.stranger.call(acceptOffer, { ...signed, name: 'Max' })).rejects.toThrow('bereits');
  await app.runJobs();
  const subjectsTo = (address: string) =>
    app.mail.filter(({ to }) => to.includes(address)).map(({ subject }) => subject);
  expect(subjectsTo(email).join()).toMatch(/^Angebot Q-.*,Ihre Annahme von Q-.*,Unterschriebene Fassung von Q-\d+$/);
  expect(subjectsTo('rep@example.com')).toContainEqual(expect.stringContaining('was accepted'));
});

test('the fonts cover all that is never asked about, and the browser can tell what they lack', async () => {
  const coverage = await rep.call(getFontCoverage, {});
  const latin = Array.from({ length: 0x2100 }, (_, code) => String.fromCodePoint(code)).filter((character) =>
    /\P{C}/u.test(character),
  );
  const taken = latin.filter(
    (character) =>
      unusualCharacters(character).length === 0 &&
      !/[\p{DI}\s]/u.test(character) &&
      character === character.normalize(),
  );
  expect(taken.filter((character) => !isCovered(coverage, character))).toEqual([]);
  expect(unusualCharacters('견본 \uf0b7 ≥ ሰ').filter((character) => !isCovered(coverage, character))).toEqual(['ሰ']);
});
