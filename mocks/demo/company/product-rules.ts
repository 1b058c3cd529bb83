import type { RuleValues } from '../../../src/core/reference/catalog/product-rule.ts';
import type { Predicate } from '../../../src/core/reference/conditions/tree.ts';

const quotes = (...skus: string[]): Predicate => ({ field: 'skus', operator: 'includes', value: skus });
const NEW_BUSINESS: Predicate = { field: 'deal_type', operator: 'equals', value: 'NB' };

function rule(
  values: Pick<RuleValues, 'name' | 'kind' | 'skus' | 'explanation'> & Partial<RuleValues>,
  ...conditions: Predicate[]
): RuleValues {
  return { minimum: null, maximum: null, is_active: true, condition: { match: 'all', conditions }, ...values };
}

export const DEMO_PRODUCT_RULES: readonly RuleValues[] = [
  rule(
    {
      name: 'Sandbox needs Threat Detection',
      kind: 'REQUIRES',
      skus: ['TD-CORE', 'TD-ADV', 'TD-OT'],
      explanation: 'The file sandbox runs on Threat Detection.',
    },
    quotes('TD-SANDBOX'),
    NEW_BUSINESS,
  ),
  rule(
    {
      name: 'One retention period',
      kind: 'EXCLUDES',
      skus: ['NM-RET-90'],
      explanation: 'One year of retention includes the first 90 days.',
    },
    quotes('NM-RET-365'),
  ),
  rule(
    {
      name: 'Service-provider offers go through a partner',
      kind: 'EXCLUDES',
      skus: ['NM-MSP', 'TD-MDR'],
      explanation: 'Managed offers are sold only through a partner.',
    },
    { field: 'sales_channel', operator: 'equals', value: 'DIRECT' },
  ),
  rule(
    {
      name: 'Smallest privileged-access order',
      kind: 'QUANTITY',
      skus: ['SA-PRIV'],
      minimum: 5,
      explanation: 'Session recording starts at five administrators.',
    },
    NEW_BUSINESS,
  ),
  rule({
    name: 'Account managers for one tenant',
    kind: 'QUANTITY',
    skus: ['SUP-TAM'],
    maximum: 2,
    explanation: 'A tenant can have two technical account managers.',
  }),
  rule(
    {
      name: 'Second power supply',
      kind: 'SUGGESTS',
      skus: ['00435'],
      explanation: 'With a spare power supply on site, a larger appliance never waits for a replacement.',
    },
    quotes('NM-APP-600', 'NM-APP-900'),
  ),
];
