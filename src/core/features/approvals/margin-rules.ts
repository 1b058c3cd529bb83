import { AppError } from '../../foundation/api/errors.ts';
import { type ConditionField, mapPredicates, type Predicate, predicatesOf } from '../../reference/conditions/tree.ts';
import { MARGIN_FIELD } from '../../reference/facts/fact-fields.ts';
import type { Policy, Rule } from './policy.ts';

// The name under which a margin rule is shown to a user who may not see margin.

export const FINANCE_REVIEW = 'Finance review';

const isMarginTest = ({ field }: Predicate): boolean => field === MARGIN_FIELD;

export function testsMargin({ condition }: Pick<Rule, 'condition'>): boolean {
  return predicatesOf(condition).some(isMarginTest);
}

export function withoutMarginRules(policy: Policy): Policy {
  return { ...policy, rules: policy.rules.filter((rule) => !testsMargin(rule)) };
}

export function hideMarginField(fields: readonly ConditionField[]): ConditionField[] {
  return fields.map((field) => (field.key === MARGIN_FIELD ? { ...field, is_hidden: true } : field));
}

const placeholder = (index: number): string => `hidden-${index + 1}`;

function masked(rule: Rule): Rule {
  let seen = 0;
  const condition = mapPredicates(rule.condition, (test) =>
    isMarginTest(test) ? { ...test, value: placeholder(seen++) } : test,
  );
  // Its name may well quote the threshold.
  return { ...rule, name: FINANCE_REVIEW, condition };
}

/** Each margin threshold becomes a placeholder that says which test of its rule it stands for. */
export function maskMargin(policy: Policy): Policy {
  return { ...policy, rules: policy.rules.map((rule) => (testsMargin(rule) ? masked(rule) : rule)) };
}

function unmasked(rule: Rule, stored: Rule | undefined): Rule {
  const originals = stored ? predicatesOf(stored.condition).filter(isMarginTest) : [];
  const condition = mapPredicates(rule.condition, (test) => {
    if (!isMarginTest(test)) return test;
    const original = originals.find((_original, index) => placeholder(index) === test.value);
    if (!original) throw new AppError('FORBIDDEN', 'Only someone who may see margin can write a test of margin.');
    return original;
  });
  return { ...rule, name: stored?.name ?? rule.name, condition };
}

/** Puts the stored margin tests back into an edit of the masked policy. */
export function unmaskMargin(edited: Policy, stored: Policy): Policy {
  const storedRules = new Map(stored.rules.map((rule) => [rule.id, rule]));
  return {
    ...edited,
    rules: edited.rules.map((rule) => (testsMargin(rule) ? unmasked(rule, storedRules.get(rule.id)) : rule)),
  };
}
