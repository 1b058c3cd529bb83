import * as z from 'zod';
import { keysOf } from '../../foundation/api/schemas.ts';
import { decimalsOf } from '../../foundation/money/currencies.ts';
import { divideHalfUp, formatDecimal, parseDecimal } from '../../foundation/money/decimal.ts';
import type { QuoteContent } from '../../quote/quote.ts';
import type { LineDetail } from '../../reference/pricing/explain.ts';
import { termOf } from '../../reference/quote-fields/term.ts';
import type { ContractWithLines, Entitlement } from './contract.ts';
import { entitlementOn, grantedBy, unitsOn, yearlyNetOn } from './entitlements.ts';
import { renewableLines, renewalKeys } from './renewal.ts';

export const BRIDGE_LABELS = {
  previous: 'Current',
  uplift: 'Uplift',
  expansion: 'Expansion',
  reduction: 'Reduction',
  churn: 'Churn',
  renewed: 'Renewed',
} as const;
export type BridgeStep = keyof typeof BRIDGE_LABELS;

/** Yearly net. Reduction and churn are negative, so the first five add up to `renewed`. */
export const bridgeSchema = z.record(keysOf(BRIDGE_LABELS), z.string());
export type Bridge = z.infer<typeof bridgeSchema>;

/** Explains the change from the contracts' yearly net on their last day to the renewal's yearly net on its last day. */
export function bridgeOf(
  quoteId: string,
  contracts: readonly ContractWithLines[],
  { fields, lines }: QuoteContent,
  details: readonly LineDetail[],
): Bridge {
  const decimals = decimalsOf(fields.currency_code);
  const { end } = termOf(fields);
  const closing = new Map(grantedBy(details, fields).map((line) => [line.id, entitlementOn(line, end)]));
  const yearlyNet = (period?: Entitlement): bigint => parseDecimal(period?.yearly_net ?? '0', decimals);
  const keyOf = renewalKeys(lines);
  const successors = new Map(lines.map((line) => [keyOf(line), closing.get(line.id)]));
  const sums = { previous: 0n, uplift: 0n, expansion: 0n, reduction: 0n, churn: 0n, renewed: 0n };

  for (const contract of contracts) {
    for (const line of renewableLines(contract, quoteId)) {
      const previous = parseDecimal(yearlyNetOn(line, contract.end_date), decimals);
      const successor = successors.get(line.id);
      sums.previous += previous;
      if (!successor?.quantity) {
        sums.churn -= previous;
        continue;
      }
      const renewed = yearlyNet(successor);
      const atOldQuantity = divideHalfUp(
        renewed * BigInt(unitsOn(line, contract.end_date)),
        BigInt(successor.quantity),
      );
      sums[atOldQuantity > previous ? 'uplift' : 'reduction'] += atOldQuantity - previous;
      if (renewed < atOldQuantity) sums.reduction += renewed - atOldQuantity;
    }
  }
  for (const period of closing.values()) sums.renewed += yearlyNet(period);
  sums.expansion = sums.renewed - sums.previous - sums.uplift - sums.reduction - sums.churn;
  return Object.fromEntries(Object.entries(sums).map(([step, sum]) => [step, formatDecimal(sum, decimals)])) as Bridge;
}
