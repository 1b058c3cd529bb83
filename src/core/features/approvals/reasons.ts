import * as z from 'zod';
import { listOf } from '../../foundation/text/words.ts';
import { holds } from '../../reference/conditions/holds.ts';
import { operatorLabel } from '../../reference/conditions/operators.ts';
import { describeCondition, describeFact, fieldNamed } from '../../reference/conditions/sentence.ts';
import {
  type Condition,
  type ConditionField,
  type Facts,
  isGroup,
  type Predicate,
} from '../../reference/conditions/tree.ts';
import { FINANCE_REVIEW, testsMargin } from './margin-rules.ts';
import type { Rule } from './policy.ts';

/** Why a group is asked. */
export const reasonSchema = z.object({
  kind: z.enum(['rule', 'margin', 'sku', 'broken']),
  title: z.string(),
  /** Sentences that hold the quote's own figures. */
  findings: z.array(z.string()),
});
export type Reason = z.infer<typeof reasonSchema>;

const COMPARISONS = ['greater_than', 'at_least', 'less_than', 'at_most'];

/** Predicates that are enough to make a condition hold. */
function causesOf(condition: Condition, facts: Facts): Predicate[] {
  if (!isGroup(condition)) return [condition];
  const holding = condition.conditions.filter((member) => holds(member, facts));
  return (condition.match === 'any' ? holding.slice(0, 1) : holding).flatMap((member) => causesOf(member, facts));
}

/** Such as "Payment term is 90 days, above 60 days". Null for a negative test, which seldom explains anything. */
function findingOf(cause: Predicate, facts: Facts, fields: readonly ConditionField[]): string | null {
  const [field, fact] = [fieldNamed(fields, cause.field), facts[cause.field]];
  const label = field?.label ?? cause.field;
  if (fact === false || cause.operator === 'not_equals') return null;
  if (COMPARISONS.includes(cause.operator)) {
    const comparison = operatorLabel(cause.operator, field?.type).replace('is ', '');
    return `${label} is ${describeFact(fact, field)}, ${comparison} ${describeFact(cause.value, field)}`;
  }
  if (Array.isArray(fact) && Array.isArray(cause.value) && cause.operator === 'includes') {
    return `${label} includes ${describeFact(
      cause.value.filter((item) => fact.includes(item)),
      field,
    )}`;
  }
  return cause.operator === 'one_of' ? `${label} is ${describeFact(fact, field)}` : describeCondition(cause, fields);
}

function findingsOf({ condition }: Rule, facts: Facts, fields: readonly ConditionField[]): string[] {
  const findings = causesOf(condition, facts).flatMap((cause) => findingOf(cause, facts, fields) ?? []);
  return findings.length > 0 ? [...new Set(findings)] : [describeCondition(condition, fields)];
}

/** If no field registry is given, the findings are skipped, which is much quicker. */
export function ruleReason(rule: Rule, facts: Facts, fields?: readonly ConditionField[]): Reason {
  return {
    kind: testsMargin(rule) ? 'margin' : 'rule',
    title: rule.name,
    findings: fields ? findingsOf(rule, facts, fields) : [],
  };
}

export function skuReason(skus: readonly string[]): Reason {
  return {
    kind: 'sku',
    title: 'Approval by SKU',
    findings: [`${listOf(skus)} always ${skus.length > 1 ? 'need' : 'needs'} approval`],
  };
}

export function brokenReason(part: Pick<Rule, 'name' | 'condition'>, cause: string): Reason {
  const name = testsMargin(part) ? FINANCE_REVIEW : part.name;
  return { kind: 'broken', title: `"${name}" could not be tested`, findings: [cause.replace(/\.$/, '')] };
}

/** For a reader who may not see margin, all margin reasons become one without a figure. */
export function reasonsFor(seesMargin: boolean, reasons: readonly Reason[]): Reason[] {
  const open = reasons.filter(({ kind }) => seesMargin || kind !== 'margin');
  return open.length === reasons.length ? open : [...open, { kind: 'rule', title: FINANCE_REVIEW, findings: [] }];
}

export function reasonInWords({ title, findings }: Reason): string {
  return findings.length > 0 ? `${findings.join('. ')}.` : `${title}.`;
}
