import { formatPercent } from '../../foundation/money/format.ts';
import { listOf } from '../../foundation/text/words.ts';
import { isIsoDate } from '../../foundation/time/dates.ts';
import { formatDate } from '../../foundation/time/format.ts';
import { isFigure } from './compare.ts';
import { operatorLabel, valuesTaken } from './operators.ts';
import { type Condition, type ConditionField, type Fact, isGroup, type Predicate, predicatesOf } from './tree.ts';

const figures = new Intl.NumberFormat('en-US', { maximumFractionDigits: 4 });

export function fieldNamed(fields: readonly ConditionField[], key: string): ConditionField | undefined {
  return fields.find((field) => field.key === key);
}

/** A fact, or a predicate's value, as a person reads it: "22.00%", "60 days", "Two-tier". */
export function describeFact(fact: Fact | undefined, field?: ConditionField, joiner: 'and' | 'or' = 'and'): string {
  if (fact === undefined || fact === null || fact === '') return 'unknown';
  if (typeof fact === 'boolean') return fact ? 'yes' : 'no';
  if (Array.isArray(fact))
    return (
      listOf(
        fact.map((item) => describeFact(item, field)),
        joiner,
      ) || 'none'
    );
  const text = String(fact);
  const option = field?.options?.find(({ value }) => value === text);
  if (option || !field) return option?.label ?? text;
  if (field.type === 'date' && isIsoDate(text)) return formatDate(text);
  if (!isFigure(fact) || !['percent', 'money', 'number'].includes(field.type)) return text;
  if (field.type === 'percent') return formatPercent(text);
  return [figures.format(text as Intl.StringNumericLiteral), field.unit].filter(Boolean).join(' ');
}

function describePredicate({ field: key, operator, value }: Predicate, fields: readonly ConditionField[]): string {
  const field = fieldNamed(fields, key);
  if (field?.statements && typeof value === 'boolean')
    return field.statements[value === (operator === 'equals') ? 'yes' : 'no'];
  const test = `${field?.label ?? key} ${operatorLabel(operator, field?.type)}`;
  if (valuesTaken(operator, field?.type ?? 'text') === 'none') return test;
  if (field?.is_hidden) return `${test} a hidden figure`;
  const isBlank = value === undefined || value === null || String(value) === '';
  return `${test} ${isBlank ? '…' : describeFact(value, field, 'or')}`;
}

/** "Discount is above 10.00% and (Region is EMEA or the customer is in the public sector)", with no full stop. */
export function describeCondition(condition: Condition, fields: readonly ConditionField[]): string {
  if (!isGroup(condition)) return describePredicate(condition, fields);
  const { match, conditions } = condition;
  if (conditions.length === 0) return match === 'all' ? 'Always' : 'Never';
  return conditions
    .map((member) => {
      const words = describeCondition(member, fields);
      return conditions.length > 1 && isGroup(member) && predicatesOf(member).length > 1 ? `(${words})` : words;
    })
    .join(match === 'all' ? ' and ' : ' or ');
}
