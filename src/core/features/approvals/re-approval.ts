import { compareDecimals, parseDecimal } from '../../foundation/money/decimal.ts';
import { listOf } from '../../foundation/text/words.ts';
import { PARTY_NAMES } from '../../quote/parties.ts';
import { order } from '../../reference/conditions/compare.ts';
import { holds } from '../../reference/conditions/holds.ts';
import { describeFact, fieldNamed } from '../../reference/conditions/sentence.ts';
import { type Fact, type Operator, type Predicate, predicatesOf } from '../../reference/conditions/tree.ts';
import { CLAUSE_FIELDS, FACT_FIELDS, MARGIN_FIELD } from '../../reference/facts/fact-fields.ts';
import type { Commitment, Volume } from './commitment.ts';
import type { Policy } from './policy.ts';

export const WHY_IT_STANDS = 'nothing that it was given for has got worse';

const MUST_BE_THE_SAME = { sales_channel: 'sales channel', ...PARTY_NAMES, currency_code: 'currency' };
const MAX_GROWTH_PCT = 10n;
const EARLIEST_BILLING_FIRST = ['UPFRONT', 'ANNUAL', 'QUARTERLY', 'MONTHLY'];
const WORSE_DIRECTION: Partial<Record<Operator, number>> = { greater_than: 1, at_least: 1, less_than: -1, at_most: -1 };

/** All that a group's rules test, whether or not they fire. */
export function testsOfGroup(policy: Policy, groupId: string): Predicate[] {
  return policy.rules
    .filter(({ group_id, is_active }) => is_active && group_id === groupId)
    .flatMap(({ condition }) => predicatesOf(condition));
}

function hasGotWorse(test: Predicate, before: Fact, now: Fact): boolean {
  if (String(before) === String(now)) return false;
  const direction = WORSE_DIRECTION[test.operator];
  if (direction) return (order(now, before) ?? direction) * direction > 0;
  return holds(test, { [test.field]: now }) && !holds(test, { [test.field]: before });
}

function worseFigure(tests: readonly Predicate[], approved: Commitment, now: Commitment): string | undefined {
  const factsOf = ({ field }: Predicate): [Fact, Fact] => [approved.facts[field] ?? null, now.facts[field] ?? null];
  const worse = tests.filter((test) => hasGotWorse(test, ...factsOf(test)));
  // Sellers read this text, so it never mentions margin.
  const named = worse.find(({ field }) => field !== MARGIN_FIELD);
  const field = named && fieldNamed(FACT_FIELDS, named.field);
  if (!named || !field) return worse.length > 0 ? 'something that its rules test has got worse' : undefined;
  const [before, after] = factsOf(named).map((fact) => describeFact(fact, field));
  return `"${field.label}" went from ${before} to ${after}`;
}

function isCut(before: Volume, now: Volume | undefined): boolean {
  return (
    !now ||
    BigInt(now.unit_days) < BigInt(before.unit_days) ||
    before.units.some((units, year) => (now.units[year] ?? 0) < units)
  );
}

function changedVolume(approved: Commitment, now: Commitment): string | undefined {
  const [before, after] = [new Map(Object.entries(approved.volumes)), new Map(Object.entries(now.volumes))];
  const added = [...after.keys()].filter((sku) => !before.has(sku));
  if (added.length > 0) return `the quote now has ${listOf(added.slice(0, 5))}`;
  if (now.term_days < approved.term_days) return 'the term was cut';
  const cut = [...before].filter(([sku, volume]) => isCut(volume, after.get(sku))).map(([sku]) => sku);
  return cut.length > 0 ? `the quantity or term of ${listOf(cut.slice(0, 5))} was cut` : undefined;
}

function hasOutgrown(approved: Commitment, now: Commitment): boolean {
  const [before, after] = [parseDecimal(approved.net), parseDecimal(now.net)];
  return (after - before) * 100n > (before < 0n ? -before : before) * MAX_GROWTH_PCT;
}

function changedMoney(approved: Commitment, now: Commitment): string | undefined {
  const lateness = ({ billing_frequency = 'ANNUAL' }: Commitment): number =>
    EARLIEST_BILLING_FIRST.indexOf(billing_frequency);
  if ((now.free_months ?? 0) > (approved.free_months ?? 0)) return 'there are more free months';
  if (compareDecimals(now.credit ?? '0', approved.credit ?? '0') > 0) return 'the credit grew';
  if (compareDecimals(String(now.facts.given_away), String(approved.facts.given_away)) > 0)
    return 'more money is given away';
  if (hasOutgrown(approved, now)) return `the net grew by more than ${MAX_GROWTH_PCT}%`;
  return lateness(now) > lateness(approved) ? 'the customer is billed later' : undefined;
}

/** Why an approval given for one commitment does not cover another, or nothing when it still stands. */
export function whyItLapsed(tests: readonly Predicate[], approved: Commitment, now: Commitment): string | undefined {
  const changed = Object.entries(MUST_BE_THE_SAME).find(([field]) => approved.facts[field] !== now.facts[field]);
  if (changed) return `the ${changed[1]} changed`;
  const approvedClauses = tests.some(({ field }) => fieldNamed(CLAUSE_FIELDS, field));
  if (approvedClauses && approved.clauses.join('\n') !== now.clauses.join('\n')) return 'the clauses changed';
  return worseFigure(tests, approved, now) ?? changedVolume(approved, now) ?? changedMoney(approved, now);
}
