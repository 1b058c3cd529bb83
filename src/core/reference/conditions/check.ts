import { invalidField } from '../../foundation/api/errors.ts';
import { isIsoDate } from '../../foundation/time/dates.ts';
import { isFigure } from './compare.ts';
import { OPERATORS_OF_TYPE, valuesTaken } from './operators.ts';
import { fieldNamed } from './sentence.ts';
import { type Condition, type ConditionField, type Fact, type Predicate, predicatesOf } from './tree.ts';

function valueProblem(value: Fact, { type, label, options }: ConditionField): string | undefined {
  switch (type) {
    case 'percent':
    case 'money':
    case 'number':
      if (!isFigure(value) || /\.\d{5}/.test(String(value)))
        return `${label} needs a number such as 12.5, with at most 4 decimals.`;
      return type === 'percent' && Number(value) > 100 ? `${label} is never above 100%. Enter 100 or less.` : undefined;
    case 'date':
      return typeof value === 'string' && isIsoDate(value) ? undefined : `${label} needs a date that exists.`;
    case 'boolean':
      return typeof value === 'boolean' ? undefined : `${label} needs yes or no.`;
    default:
      return !options || options.some((option) => option.value === String(value))
        ? undefined
        : `${label} has no choice "${String(value)}".`;
  }
}

export function predicateProblem(predicate: Predicate, fields: readonly ConditionField[]): string | undefined {
  const { operator, value } = predicate;
  const field = fieldNamed(fields, predicate.field);
  if (!field) return `There is no field "${predicate.field}" to test.`;
  if (!OPERATORS_OF_TYPE[field.type].includes(operator)) return `${field.label} cannot be tested in that way.`;
  const taken = valuesTaken(operator, field.type);
  if (taken === 'none' || field.is_hidden) return undefined;
  if (value === undefined || value === null || String(value) === '') return `${field.label} needs a value.`;
  if (!Array.isArray(value)) return valueProblem(value, field);
  if (taken === 'one') return `${field.label} needs one value, not a list.`;
  return value.map((item) => valueProblem(item, field)).find(Boolean);
}

/** Everything wrong with a tree, checked against a field registry, in words. */
export function conditionProblems(condition: Condition, fields: readonly ConditionField[]): string[] {
  return [...new Set(predicatesOf(condition).flatMap((predicate) => predicateProblem(predicate, fields) ?? []))];
}

/** Throws a `VALIDATION` error on the named input unless the tree is sound. */
export function checkCondition(condition: Condition, fields: readonly ConditionField[], input = 'condition'): void {
  const problems = conditionProblems(condition, fields);
  if (problems.length > 0) throw invalidField(input, problems.slice(0, 3).join(' '));
}

/** What is wrong with a made-up fact. "Unknown" is valid for every fact. */
export function factProblem(fact: Fact, field: ConditionField): string | undefined {
  if (fact === null || fact === '') return undefined;
  if (Array.isArray(fact) !== (field.type === 'list'))
    return `${field.label} needs ${field.type === 'list' ? 'a list' : 'one value'}.`;
  return Array.isArray(fact) ? undefined : valueProblem(fact, field);
}
