import { randomUUID } from 'node:crypto';
import type { LineItem } from '../../../../core/features/crm/line-items.ts';
import type { Mapping } from '../../../../core/features/crm/mapping.ts';
import { AppError } from '../../../../core/foundation/api/errors.ts';
import { today } from '../../../foundation/platform/context.ts';
import { type Connection, DATA_PATH } from '../salesforce/connection.ts';
import { findField } from '../salesforce/describe.ts';
import { query } from '../salesforce/query.ts';
import { NOTHING, soql } from '../salesforce/soql.ts';
import { idFromStep, rehearse, type Subrequest } from '../salesforce/write.ts';
import { fileRecord } from '../write-back/attach-pdf.ts';
import { startOfOpportunity } from '../write-back/create-opportunity.ts';
import { lineWriter } from '../write-back/line-values.ts';
import { outboundValues } from '../write-back/outbound-values.ts';
import { entryRecord, type PriceBook, productRecord, standardPriceBookId } from '../write-back/price-book.ts';
import { KEY_FIELD, requireKeyField, type Target } from '../write-back/read-target.ts';

// Each trial sends Salesforce the records that a sync would send, in a call that is then rolled back.

const TRIAL_NAME = 'Headroom connection test';

const urlOf = (object: string, id?: string): string => `${DATA_PATH}/sobjects/${object}${id ? `/${id}` : ''}`;
const create = (object: string, body: object): Subrequest => ({ method: 'POST', url: urlOf(object), body });

/** One unit at a discount, which is what takes the right to set a sales price. */
function trialItem(day: string): LineItem {
  return {
    id: randomUUID(),
    product: { code: `HEADROOM-TEST-${randomUUID()}`, name: TRIAL_NAME, family: null, list_price: '100' },
    quantity: 1,
    total: '85',
    list_total: '100',
    customer_total: '85',
    description: TRIAL_NAME,
    section: TRIAL_NAME,
    start_date: day,
    end_date: day,
  };
}

/** The steps that give the trial a price book entry, which have to come first, and that entry's id. */
async function trialEntry(
  connection: Connection,
  book: PriceBook,
  { product }: LineItem,
  mayCreate: boolean,
): Promise<{ steps: Subrequest[]; id: string }> {
  if (!mayCreate) {
    const inCurrency = book.currency ? soql`AND CurrencyIsoCode = ${book.currency}` : NOTHING;
    const [entry] = await query<{ Id: string }>(
      connection,
      soql`SELECT Id FROM PricebookEntry WHERE Pricebook2Id = ${book.id} AND IsActive = true ${inCurrency} LIMIT 1`,
    );
    if (entry) return { steps: [], id: entry.Id };
    throw new AppError('REFUSED', 'The price book has no active entry, and the mapping forbids creating products.');
  }
  const bookIds = new Set([await standardPriceBookId(connection), book.id]);
  const steps = [
    create('Product2', await productRecord(connection, product)),
    ...[...bookIds].map((id) => create('PricebookEntry', entryRecord({ ...book, id }, product, idFromStep(0)))),
  ];
  return { steps, id: idFromStep(steps.length - 1) };
}

/** Sets the opportunity's fields, then adds a discounted line, changes it and removes it. */
export async function tryWritingQuote(connection: Connection, mapping: Mapping, target: Target): Promise<void> {
  await requireKeyField(connection, 'OpportunityLineItem');
  const item = trialItem(today(connection.ctx));
  const book = { id: target.Pricebook2Id ?? (await standardPriceBookId(connection)), currency: target.CurrencyIsoCode };
  const entry = await trialEntry(connection, book, item, mapping.creates_products);
  const { values } = await outboundValues(connection, mapping, null);
  const line = (await lineWriter(connection, mapping)).valuesOf(item, TRIAL_NAME);
  const lineUrl = urlOf('OpportunityLineItem', idFromStep(entry.steps.length + 1));
  await rehearse(connection, target.Id, [
    ...entry.steps,
    { method: 'PATCH', url: urlOf('Opportunity', target.Id), body: { ...values, Pricebook2Id: book.id } },
    create('OpportunityLineItem', { ...line, OpportunityId: target.Id, PricebookEntryId: entry.id }),
    { method: 'PATCH', url: lineUrl, body: { Quantity: 2, TotalPrice: 160 } },
    { method: 'DELETE', url: lineUrl },
  ]);
}

export async function tryAttachingFile(connection: Connection, { Id }: Target): Promise<void> {
  const file = { name: `${TRIAL_NAME}.txt`, bytes: Buffer.from(TRIAL_NAME) };
  await rehearse(connection, Id, [create('ContentVersion', fileRecord(Id, TRIAL_NAME, file))]);
}

export async function tryRaisingRenewal(connection: Connection, mapping: Mapping, target: Target): Promise<void> {
  const hasKey = await findField(connection, 'Opportunity', KEY_FIELD);
  const renewal = {
    ...(await startOfOpportunity(connection, mapping, 'R')),
    ...(hasKey && { [KEY_FIELD]: randomUUID() }),
    Name: TRIAL_NAME,
    AccountId: target.AccountId,
    CloseDate: today(connection.ctx),
  };
  await rehearse(connection, target.Id, [create('Opportunity', renewal)]);
}
