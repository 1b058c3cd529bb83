import { type ConditionField, type Fact, type Operator, OPERATOR_LABELS, type Predicate } from './tree.ts';

type FieldType = ConditionField['type'];

const KNOWING: Operator[] = ['is_unknown', 'is_known'];
const FOR_FIGURES: Operator[] = [
  'greater_than',
  'at_least',
  'less_than',
  'at_most',
  'equals',
  'not_equals',
  ...KNOWING,
];

/** The first of each is the one that a new predicate starts with. */
export const OPERATORS_OF_TYPE: Record<FieldType, Operator[]> = {
  percent: FOR_FIGURES,
  money: FOR_FIGURES,
  number: FOR_FIGURES,
  date: FOR_FIGURES,
  text: ['equals', 'not_equals', 'includes', 'excludes', 'one_of', 'none_of', ...KNOWING],
  choice: ['equals', 'not_equals', 'one_of', 'none_of', ...KNOWING],
  boolean: ['equals', 'not_equals', ...KNOWING],
  list: ['includes', 'excludes', ...KNOWING],
};

const OWN_LABELS: Partial<Record<FieldType, Partial<Record<Operator, string>>>> = {
  date: { greater_than: 'is after', at_least: 'is on or after', less_than: 'is before', at_most: 'is on or before' },
  text: { is_unknown: 'is empty', is_known: 'is filled in' },
  list: { is_unknown: 'is empty', is_known: 'is not empty' },
};

export function operatorLabel(operator: Operator, type?: FieldType): string {
  return (type && OWN_LABELS[type]?.[operator]) ?? OPERATOR_LABELS[operator];
}

export function valuesTaken(operator: Operator, type: FieldType): 'none' | 'one' | 'many' {
  if (KNOWING.includes(operator)) return 'none';
  return type === 'list' || operator === 'one_of' || operator === 'none_of' ? 'many' : 'one';
}

function blankValue(operator: Operator, type: FieldType): Fact | undefined {
  const taken = valuesTaken(operator, type);
  if (taken === 'none') return undefined;
  return taken === 'many' ? [] : type === 'boolean' ? true : '';
}

export function newPredicate({ key, type }: ConditionField): Predicate {
  const operator = OPERATORS_OF_TYPE[type][0] ?? 'equals';
  return { field: key, operator, value: blankValue(operator, type) };
}

/** Keeps the value when the new operator takes the same kind. */
export function withOperator(predicate: Predicate, operator: Operator, type: FieldType): Predicate {
  const keepsValue = valuesTaken(operator, type) === valuesTaken(predicate.operator, type);
  return { field: predicate.field, operator, value: keepsValue ? predicate.value : blankValue(operator, type) };
}
