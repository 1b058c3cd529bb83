import { groupBy } from '../../../foundation/collections/group-by.ts';
import { keywordOf } from '../../../foundation/spreadsheets/clean-text.ts';
import type { AnyRecord, SourceRecord } from '../source/objects.ts';
import type { Clause } from './constraints.ts';
import type { SourceOption } from './options.ts';
import type { Planning } from './planning.ts';

type Condition = SourceRecord<'SBQQ__ErrorCondition__c'>;
type OptionIds = ReadonlyMap<SourceOption | undefined, string>;

interface TranslatedRule {
  rule: AnyRecord;
  /** Its conditions, their variables, and the record that applies it to the bundle. */
  parts: AnyRecord[];
  clauses: Clause[];
}

const MAX_MESSAGE_LENGTH = 300;

const TEXT_TESTS = new Map<string, (text: string, wanted: string) => boolean>([
  ['equals', (text, wanted) => text === wanted],
  ['contains', (text, wanted) => text.includes(wanted)],
  ['startswith', (text, wanted) => text.startsWith(wanted)],
  ['endswith', (text, wanted) => text.endsWith(wanted)],
]);
const FILTER_FIELDS = new Map<string, 'ProductCode' | 'Name'>([
  ['productcode', 'ProductCode'],
  ['sbqqproductcodec', 'ProductCode'],
  ['productname', 'Name'],
  ['sbqqproductnamec', 'Name'],
]);
/** Whether a comparison of a quantity means that some are chosen, or that none are. */
const MEANS_CHOSEN = new Map([
  ['greaterthan 0', true],
  ['notequals 0', true],
  ['greaterorequals 1', true],
  ['equals 0', false],
  ['lessthan 1', false],
]);

/** Undefined unless the condition asks only whether any of some options is chosen. */
function testOf(
  { TestedVariable, Operator = '', FilterType = 'Value', FilterValue }: Condition,
  ids: OptionIds,
): { isChosen: boolean; options: string[] } | undefined {
  if (!TestedVariable || FilterType !== 'Value' || TestedVariable.CompositeOperator || TestedVariable.ConstraintField)
    return undefined;
  const {
    TargetObject,
    AggregateField = '',
    FilterField = '',
    Operator: operator = '',
    FilterValue: wanted = '',
  } = TestedVariable;
  const isChosen = MEANS_CHOSEN.get(`${keywordOf(Operator)} ${Number(FilterValue)}`);
  const [field, matches] = [FILTER_FIELDS.get(keywordOf(FilterField)), TEXT_TESTS.get(keywordOf(operator))];
  if (
    isChosen === undefined ||
    !field ||
    !matches ||
    TargetObject !== 'Product Option' ||
    !/^(SBQQ__)?Quantity(__c)?$/.test(AggregateField)
  )
    return undefined;
  return {
    isChosen,
    options: [...ids].flatMap(([option, id]) => (matches(option?.OptionalSKU?.[field] ?? '', wanted) ? [id] : [])),
  };
}

/** Gives a function that turns a bundle's validation rules into constraints, where a constraint can say the same. */
export function ruleTranslator({
  records,
}: Planning): (bundle: SourceRecord<'Product2'>, ids: OptionIds) => TranslatedRule[] {
  const usesOf = groupBy(records.SBQQ__ConfigurationRule__c, ({ Product }) => Product);
  const conditionsOf = groupBy(records.SBQQ__ErrorCondition__c, ({ Rule }) => Rule);
  return (bundle, ids) =>
    (usesOf.get(bundle) ?? []).flatMap((use) => {
      const rule = use.ProductRule;
      if (rule?.Type !== 'Validation' || rule.ConditionsMet !== 'All' || rule.LookupObject) return [];
      if (rule.Active === false || use.Active === false) return [];
      const conditions = conditionsOf.get(rule) ?? [];
      const tests = conditions.flatMap((condition) => testOf(condition, ids) ?? []);
      const chosen = tests.filter(({ isChosen }) => isChosen).map(({ options }) => options);
      const [first = [undefined], ...others] = chosen.sort((left, right) => right.length - left.length);
      const isExact =
        tests.length > 0 && tests.length === conditions.length && tests.every(({ options }) => options.length > 0);
      if (!isExact || others.some(({ length }) => length > 1)) return [];

      const parts = [use, ...conditions, ...conditions.flatMap(({ TestedVariable }) => TestedVariable ?? [])];
      const then_any = [...new Set(tests.flatMap(({ isChosen, options }) => (isChosen ? [] : options)))];
      const message = (rule.ErrorMessage ?? '').slice(0, MAX_MESSAGE_LENGTH).trim();
      const clauses = first.map((option) => ({
        when_all: [...new Set([option ?? [], ...others].flat())],
        then_any,
        message,
      }));
      return [{ rule, parts, clauses }];
    });
}
