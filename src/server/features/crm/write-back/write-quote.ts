import { type LineItem, lineItemsOf } from '../../../../core/features/crm/line-items.ts';
import type { Mapping } from '../../../../core/features/crm/mapping.ts';
import { decimalOf } from '../../../../core/features/crm/read-value.ts';
import { AppError } from '../../../../core/foundation/api/errors.ts';
import { compareDecimals } from '../../../../core/foundation/money/decimal.ts';
import { countOf, listOf } from '../../../../core/foundation/text/words.ts';
import { type Connection, DATA_PATH } from '../salesforce/connection.ts';
import { atomically, COLLECTIONS_PER_COMPOSITE, deletions, insertions } from '../salesforce/write.ts';
import { outboundValues, type Primary } from './outbound-values.ts';
import { keyOf, priceBookEntries, standardPriceBookId } from './price-book.ts';
import { KEY_FIELD, readLineItems, readTarget, type Target } from './read-target.ts';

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
      : 'The org has a single currency, and Headroom has not been told which. Set it under Salesforce, Field mapping.',
  );
}

async function lineRecords(
  connection: Connection,
  target: Target,
  items: LineItem[],
  { primary, mapping }: WriteBack,
): Promise<{ Pricebook2Id: string; records: object[] }> {
  const book = { id: target.Pricebook2Id ?? (await standardPriceBookId(connection)), currency: target.CurrencyIsoCode };
  const entries = await priceBookEntries(
    connection,
    book,
    items.map(({ product }) => product),
    mapping.creates_products,
  );
  const records = items.map(({ product, quantity, total, description }) => ({
    OpportunityId: target.Id,
    PricebookEntryId: entries.get(keyOf(product))?.Id,
    Quantity: quantity,
    // A unit price would be rounded, and its multiple would miss the net.
    TotalPrice: Number(total),
    Description: description,
    [KEY_FIELD]: primary?.quote.number,
  }));
  return { Pricebook2Id: book.id, records };
}

/**
 * Makes the opportunity show its primary quote, in one atomic call. It replaces what is there now, so it may be repeated.
 * A quote that has no products yet leaves the seller's own estimate, and lines entered by hand, as they are.
 */
export async function writeQuote(connection: Connection, job: WriteBack): Promise<Outcome> {
  const { opportunityId, primary, mapping } = job;
  const target = await readTarget(connection, opportunityId);
  if (primary) checkCurrency(target, primary, mapping);
  const items = primary ? lineItemsOf(primary.snapshot) : [];
  const { ownIds, manual } = await readLineItems(connection, opportunityId);
  const displaced = items.length > 0 ? manual.map(({ id }) => id) : [];
  if (displaced.some((id) => !job.replacedLineIds.includes(id))) {
    const lines = countOf(manual.length, 'line');
    return { status: 'held', message: `The opportunity has ${lines} entered by hand, which a sync would replace.` };
  }

  const { values, skipped } = await outboundValues(connection, mapping, primary);
  const { records = [], ...priceBook } = items.length > 0 ? await lineRecords(connection, target, items, job) : {};
  const collections = [...deletions([...ownIds, ...displaced]), ...insertions('OpportunityLineItem', records)];
  if (collections.length > COLLECTIONS_PER_COMPOSITE) {
    throw new AppError(
      'REFUSED',
      'The opportunity has too many lines to replace in one step. Remove them in Salesforce.',
    );
  }
  const url = `${DATA_PATH}/sobjects/Opportunity/${target.Id}`;
  // Should a call that timed out arrive late, after a newer one, this has Salesforce refuse it.
  const httpHeaders = { 'If-Unmodified-Since': new Date(target.LastModifiedDate).toUTCString() };
  const answers = await atomically(connection, [
    { method: 'PATCH', url, httpHeaders, body: { ...values, ...priceBook } },
    ...collections,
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
  const message = skipped.length > 0 ? `Left out, as the org cannot take them: ${listOf(skipped)}.` : null;
  return { status: 'synced', message };
}
