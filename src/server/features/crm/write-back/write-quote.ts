import { type LineItem, lineItemsOf } from '../../../../core/features/crm/line-items.ts';
import type { Mapping } from '../../../../core/features/crm/mapping.ts';
import { type LinePlan, type LineRecord, planLines } from '../../../../core/features/crm/plan-lines.ts';
import { decimalOf } from '../../../../core/features/crm/read-value.ts';
import { AppError } from '../../../../core/foundation/api/errors.ts';
import { compareDecimals } from '../../../../core/foundation/money/decimal.ts';
import { countOf, listOf } from '../../../../core/foundation/text/words.ts';
import { type Connection, DATA_PATH } from '../salesforce/connection.ts';
import {
  atomically,
  COLLECTIONS_PER_COMPOSITE,
  deletions,
  insertions,
  type Subrequest,
  updates,
} from '../salesforce/write.ts';
import { type LineWriter, lineWriter } from './line-values.ts';
import { outboundValues, type Primary } from './outbound-values.ts';
import { keyOf, type PriceBook, priceBookEntries, standardPriceBookId } from './price-book.ts';
import { type OwnLine, readLineItems, readTarget, type Target } from './read-target.ts';

export interface WriteBack {
  opportunityId: string;
  primary: Primary | null;
  mapping: Mapping;
  /** The hand-entered lines that may be replaced. */
  replacedLineIds: string[];
}

export interface Outcome {
  status: 'synced' | 'held';
  message: string | null;
}

function checkCurrency(target: Target, { quote }: Primary, mapping: Mapping): void {
  const theirs = target.CurrencyIsoCode ?? mapping.org_currency;
  const ours = quote.fields.currency_code;
  if (theirs === ours) return;
  throw new AppError(
    'REFUSED',
    theirs
      ? `The quote is in ${ours} and the opportunity is in ${theirs}, so nothing was written. Change one of them.`
      : 'The org has a single currency, and Headroom has not been told which. An admin can confirm the proposed mapping under Administration, Salesforce.',
  );
}

function checkNoSyncedQuote({ SyncedQuoteId }: Target): void {
  if (!SyncedQuoteId) return;
  throw new AppError(
    'REFUSED',
    'One of Salesforce’s own quotes is synced with this opportunity, and writing products would change that quote too. Nothing was written. Choose Stop Sync on that quote in Salesforce, then retry.',
  );
}

/** Salesforce works a scheduled line's figures out from its schedule, and refuses or ignores any others. */
function checkSchedules(plan: LinePlan<OwnLine>): void {
  const blocked = plan.updates.filter(({ existing, changes }) => existing.scheduled.some((name) => name in changes));
  if (blocked.length === 0) return;
  const names = listOf([...new Set(blocked.map(({ existing }) => existing.name))]);
  throw new AppError(
    'REFUSED',
    `In Salesforce, a schedule fixes the quantity or total of ${names}, so nothing was written. Make the schedule agree with the quote or delete it, then retry.`,
  );
}

async function wantedLines(
  connection: Connection,
  book: PriceBook,
  items: LineItem[],
  { primary, mapping, writer }: WriteBack & { writer: LineWriter },
): Promise<LineRecord[]> {
  const products = items.map(({ product }) => product);
  const entries = await priceBookEntries(connection, book, products, mapping.creates_products);
  return items.map((item) => ({
    lineId: item.id,
    entryId: entries.get(keyOf(item.product))?.Id ?? '',
    values: writer.valuesOf(item, primary?.quote.number ?? ''),
  }));
}

function lineRequests(OpportunityId: string, plan: LinePlan<OwnLine>, displacedIds: string[]): Subrequest[] {
  const changed = plan.updates.map(({ existing, changes }) => ({ ...changes, Id: existing.id }));
  const added = plan.inserts.map(({ entryId, values }) => ({ ...values, OpportunityId, PricebookEntryId: entryId }));
  const requests = [
    ...deletions([...plan.deletes.map(({ id }) => id), ...displacedIds]),
    ...updates('OpportunityLineItem', changed),
    ...insertions('OpportunityLineItem', added),
  ];
  if (requests.length <= COLLECTIONS_PER_COMPOSITE) return requests;
  throw new AppError(
    'REFUSED',
    'The opportunity has too many lines to replace in one step. Remove them in Salesforce.',
  );
}

/**
 * Makes the opportunity show its primary quote, in one atomic call that may be repeated. Lines that stay are updated in
 * place. A quote that has no products yet leaves the seller's own estimate, and lines entered by hand, as they are.
 */
export async function writeQuote(connection: Connection, job: WriteBack): Promise<Outcome> {
  const { opportunityId, primary, mapping } = job;
  const target = await readTarget(connection, opportunityId);
  if (primary) checkCurrency(target, primary, mapping);
  const items = primary ? lineItemsOf(primary.snapshot) : [];
  const writer = await lineWriter(connection, mapping);
  const { own, manual } = await readLineItems(connection, opportunityId, writer.paths);
  if (items.length > 0 || own.length > 0) checkNoSyncedQuote(target);
  const displaced = items.length > 0 ? manual.map(({ id }) => id) : [];
  if (displaced.some((id) => !job.replacedLineIds.includes(id))) {
    const lines = countOf(manual.length, 'line');
    return { status: 'held', message: `The opportunity has ${lines} entered by hand, which a sync would replace.` };
  }

  const { values, ...outbound } = await outboundValues(connection, mapping, primary);
  const skipped = [...outbound.skipped, ...writer.skipped];
  const Pricebook2Id = items.length > 0 ? (target.Pricebook2Id ?? (await standardPriceBookId(connection))) : undefined;
  const book = Pricebook2Id && { id: Pricebook2Id, currency: target.CurrencyIsoCode };
  const plan = planLines(own, book ? await wantedLines(connection, book, items, { ...job, writer }) : []);
  checkSchedules(plan);
  const url = `${DATA_PATH}/sobjects/Opportunity/${target.Id}`;
  // With this header, Salesforce refuses a timed-out call that arrives after a newer one.
  const httpHeaders = { 'If-Unmodified-Since': new Date(target.LastModifiedDate).toUTCString() };
  const answers = await atomically(connection, [
    { method: 'PATCH', url, httpHeaders, body: { ...values, Pricebook2Id } },
    ...lineRequests(target.Id, plan, displaced),
    { method: 'GET', url: `${url}?fields=Amount` },
  ]);

  const { Amount } = answers.at(-1) as { Amount: number | null };
  if (
    primary &&
    items.length > 0 &&
    compareDecimals(decimalOf(Amount ?? 0), primary.snapshot.result.totals.net) !== 0
  ) {
    throw new AppError(
      'REFUSED',
      'The lines were written, but the opportunity’s amount is not the quote’s net. Look for automation that changes it, or a currency with too few decimals.',
    );
  }
  const message =
    skipped.length > 0
      ? `These fields were left out, because they cannot be written in this org: ${listOf(skipped)}.`
      : null;
  return { status: 'synced', message };
}
