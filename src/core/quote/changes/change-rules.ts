import { AppError, invalidField } from '../../foundation/api/errors.ts';
import { isSame } from '../../foundation/collections/is-same.ts';
import { formatDate } from '../../foundation/time/format.ts';
import { changedFields } from '../../reference/quote-fields/field-rules.ts';
import type { QuoteFields } from '../../reference/quote-fields/fields.ts';
import type { QuoteLine } from '../line.ts';
import type { ContractChange } from './contract-change.ts';

const OF_THE_CREDIT = ['currency_code', 'sales_channel', 'contract_start_date'];
const FIXED_FIELDS: Record<ContractChange['kind'], readonly string[]> = {
  early_renewal: OF_THE_CREDIT,
  change: [
    ...OF_THE_CREDIT,
    'contract_length',
    'contract_end_date',
    'proration',
    'uplift_pct',
    'm_s_percentage',
    'free_months',
    'billing_frequency',
  ],
};

/** Refuses an edit that departs from the contract's terms, or that starts one of these lines before the change does. */
export function checkKeepsChange(
  { kind, contract_number, effective_date }: ContractChange,
  [before, after]: [QuoteFields, QuoteFields],
  lines: readonly QuoteLine[],
): void {
  const name = changedFields(before, after).find((changed) => FIXED_FIELDS[kind].includes(changed));
  if (name) {
    throw invalidField(
      name,
      kind === 'change'
        ? `A change keeps the dates, currency, channel, rates and billing of ${contract_number}. For other terms, renew it early.`
        : `An early renewal keeps the currency and channel of ${contract_number}, and starts on the day chosen above its lines.`,
    );
  }
  const early = lines.find(
    (line) => !line.parent_id && (line.start_date ?? after.contract_start_date) < effective_date,
  );
  if (early) {
    throw invalidField(
      `lines.${early.id}.start_date`,
      `${early.sku} cannot start before ${formatDate(effective_date)}, when this change takes effect.`,
    );
  }
}

/** Whether more of this product comes from raising its quantity, at the contracted price, and not from a line of its own. */
export function isRaisedByQuantity({ kind, held }: ContractChange, sku: string): boolean {
  return kind === 'change' && held.some((each) => each.sku === sku && ['subscription', 'purchase'].includes(each.kind));
}

/** Refuses a new line that would sell a product of the contract at its catalog price. A new bundle brings its own. */
export function checkKeepsContractedPrices(change: ContractChange, added: readonly QuoteLine[]): void {
  const line = added.find(
    (each) =>
      !(each.contract_line_id ?? each.parent_id ?? each.bundle_id ?? each.bundle_number) &&
      isRaisedByQuantity(change, each.sku),
  );
  if (line)
    throw invalidField(
      `lines.${line.id}.sku`,
      `${line.sku} is on ${change.contract_number}. For more of it at the contracted price, raise the quantity that the customer should own.`,
    );
}

const EXTENT = ['quantity', 'quantities', 'start_date', 'end_date', 'parent_id'] as const;

/** Refuses an edit of a line that would leave a bundle of the contract with other options than the change records. */
export function checkKeepsBundles(
  { kind, placed }: ContractChange,
  before: QuoteLine | null,
  after: QuoteLine | null,
): void {
  if (kind === 'change' && after?.contract_line_id && after.bundle_number !== undefined)
    throw new AppError(
      'VALIDATION',
      `This line adds ${after.sku} alone. To choose options too, add it as a new product.`,
    );
  if (!before || !placed.some(({ line_id }) => line_id === before.id)) return;
  if (!after || EXTENT.some((name) => !isSame(before[name], after[name])))
    throw new AppError(
      'VALIDATION',
      `${before.sku} belongs to a bundle that the customer owns. Reconfigure that bundle, or change how many they should own.`,
    );
}
