import * as z from 'zod';
import { idSchema, keysOf, nameSchema, type Option, optionsOf } from '../../foundation/api/schemas.ts';
import { MAX_UNITS } from '../../foundation/money/quantity.ts';
import { formatCount, listOf } from '../../foundation/text/words.ts';
import { type ConditionField, conditionGroupSchema } from '../conditions/tree.ts';
import { CHANNEL_LABELS, DEAL_TYPE_LABELS, QUOTE_TYPE_LABELS } from '../quote-fields/fields.ts';
import { DELIVERY_TYPE_LABELS, skuSchema } from './product.ts';

export const RULE_KIND_LABELS = {
  REQUIRES: 'Requires',
  EXCLUDES: 'Excludes',
  QUANTITY: 'Minimum and maximum',
  SUGGESTS: 'Suggests',
} as const;

const boundSchema = z.int().min(1, 'Enter 1 or more.').max(MAX_UNITS, 'Enter at most 1,000,000,000.').nullable();

export const ruleValuesSchema = z.object({
  name: nameSchema,
  kind: keysOf(RULE_KIND_LABELS),
  /** The quotes that the rule applies to. */
  condition: conditionGroupSchema,
  /** Any one is required, each is excluded or suggested, or their quantities are added up. */
  skus: z.array(skuSchema).min(1, 'Choose a product.').max(50),
  minimum: boundSchema,
  maximum: boundSchema,
  /** Why, for the seller. */
  explanation: z.string().trim().max(300, 'Use at most 300 characters.'),
  is_active: z.boolean(),
});
export type RuleValues = z.infer<typeof ruleValuesSchema>;

export const productRuleSchema = ruleValuesSchema.extend({ id: idSchema, version: z.int() });
export type ProductRule = z.infer<typeof productRuleSchema>;

/** What a product rule's condition can test. */
export function productRuleFields(skus: Option[] | undefined, families: Option[]): ConditionField[] {
  return [
    { key: 'skus', label: 'Products', type: 'list', options: skus },
    { key: 'families', label: 'Product families', type: 'list', options: families },
    { key: 'delivery_types', label: 'Delivery types', type: 'list', options: optionsOf(DELIVERY_TYPE_LABELS) },
    { key: 'hardware_units', label: 'Hardware units', type: 'number' },
    { key: 'deal_type', label: 'Deal type', type: 'choice', options: optionsOf(DEAL_TYPE_LABELS) },
    { key: 'quote_type', label: 'Quote type', type: 'choice', options: optionsOf(QUOTE_TYPE_LABELS) },
    { key: 'sales_channel', label: 'Sales channel', type: 'choice', options: optionsOf(CHANNEL_LABELS) },
  ];
}

/** "at least 5 and at most 20" */
export function describeBounds({ minimum, maximum }: RuleValues): string {
  const bounds = [minimum && `at least ${formatCount(minimum)}`, maximum && `at most ${formatCount(maximum)}`];
  return bounds.filter(Boolean).join(' and ');
}

export function describeEffect(rule: RuleValues): string {
  if (rule.kind === 'QUANTITY') return `Allows ${describeBounds(rule)} of ${listOf(rule.skus)}`;
  return `${RULE_KIND_LABELS[rule.kind]} ${listOf(rule.skus, rule.kind === 'REQUIRES' ? 'or' : 'and')}`;
}
