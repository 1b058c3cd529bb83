import { endedBefore } from '../../../core/features/contracts/changes/effective-day.ts';
import { growthOf, laterSteps } from '../../../core/features/contracts/changes/later-steps.ts';
import type { ContractWithLines } from '../../../core/features/contracts/contract.ts';
import type { NewLine } from '../../../core/features/contracts/contracted-price.ts';
import { keepEdits } from '../../../core/features/contracts/keep-edits.ts';
import { renewalKeys } from '../../../core/features/contracts/renewal.ts';
import type { QuoteContent } from '../../../core/quote/quote.ts';
import type { QuoteFields } from '../../../core/reference/quote-fields/fields.ts';
import { termOf, yearsOf } from '../../../core/reference/quote-fields/term.ts';
import type { UserContext } from '../../foundation/platform/context.ts';
import { loadLink } from '../contracts/links.ts';
import { linesRenewing } from '../contracts/renewal-lines.ts';
import type { WorkedOut } from './work-out.ts';

/** What is in force on the day before the new term, and the contract's later steps that fall within that term. */
export function linesRenewingEarly(
  ctx: UserContext,
  { contract, change }: Pick<WorkedOut, 'contract' | 'change'>,
  fields: QuoteFields,
  keptUplift?: string,
): Promise<NewLine[]> {
  const { start, end } = termOf(fields);
  const steps = laterSteps(contract, start, change.terms.contract_end_date);
  const growth = growthOf(steps.filter(({ start_date }) => start_date <= end));
  return linesRenewing(ctx, [endedBefore(contract, start)], fields, { keptUplift, growth });
}

/** An early renewal's lines for its new term, with the seller's edits. What the seller had dropped stays dropped. */
export async function renewedAgain(
  ctx: UserContext,
  quoteId: string,
  before: QuoteContent,
  fields: QuoteFields,
  { contract, change }: WorkedOut,
): Promise<NewLine[]> {
  const lastSeen = (await loadLink(ctx, quoteId))?.last_position ?? 0;
  const seen: ContractWithLines = { ...contract, lines: contract.lines.filter(({ position }) => position <= lastSeen) };
  const offered = await linesRenewingEarly(ctx, { contract: seen, change }, before.fields);
  const offeredKeys = new Set(offered.map(renewalKeys(offered)));
  const fresh = await linesRenewingEarly(ctx, { contract, change }, fields, before.basis.rates.uplift_pct);
  return keepEdits(fresh, before.lines, { wasDropped: (key) => offeredKeys.has(key), years: yearsOf(fields).length });
}
