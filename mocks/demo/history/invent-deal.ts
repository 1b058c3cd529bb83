import { randomUUID } from 'node:crypto';
import { withSortKeys } from '../../../src/core/features/line-editor/line-order.ts';
import type { QuoteLine } from '../../../src/core/quote/line.ts';
import type { OwnChange } from '../../../src/core/reference/clause-library/select-clauses.ts';
import type { FieldValues } from '../../../src/core/reference/quote-fields/fields.ts';
import { DEMO_ACCOUNTS } from '../company/accounts.ts';
import { DEMO_OPPORTUNITIES, type DemoOpportunity, type DemoOpportunityName } from '../company/opportunities.ts';
import type { Chance } from './chance.ts';

/** A quote that is yet to be made, with its opportunity. */
export interface PastDeal {
  opportunity: DemoOpportunity;
  seller: string;
  created_at: string;
  fields: FieldValues;
  lines: QuoteLine[];
  own_clauses: OwnChange[];
}

/** The opportunities whose parties an invented deal copies, and the seller for each. */
const TERRITORIES: [DemoOpportunityName, string[]][] = [
  ['twoTierEmea', ['rep', 'channel']],
  ['twoTierEmea', ['rep', 'rep2']],
  ['oneTierEmea', ['rep', 'channel']],
  ['oneTierUk', ['rep', 'rep2']],
  ['rep2Emea', ['rep2', 'gam']],
  ['directNorthAmerica', ['rep', 'gam']],
  ['healthcareEla', ['rep', 'rep2']],
  ['healthcareEla', ['rep', 'renewals']],
  ['oneTierAmericas', ['rep', 'rep2']],
  ['directLatam', ['rep', 'rep2']],
  ['twoTierJapan', ['rep', 'rep2']],
  ['rep2Apj', ['rep2']],
];

/** For each SKU, the smallest and the largest quantity that is bought. */
const OFFERS = {
  'branch monitoring': { 'NM-CLOUD': [8, 90], 'NM-FLOW': [10, 120], 'NM-RET-90': [1, 1] },
  'wireless monitoring': { 'NM-WIFI': [10, 120], 'NM-CLOUD': [5, 40] },
  'secure access': { 'SA-LAP': [800, 9000], 'SA-POSTURE': [500, 4000], 'PS-DAY': [1, 4] },
  'threat detection': { 'TD-ADV': [6, 60], 'TD-INTEL': [1, 1], 'TR-ANALYST': [1, 2] },
  'data centre monitoring': { 'NM-CLOUD': [30, 140], 'NM-APP-300': [1, 3], 'PS-INSTALL': [1, 3] },
  'appliance refresh': { 'NM-APP-900': [1, 4], 'NM-ONPREM': [4, 30] },
  'branch security': { 'SA-DEV-S': [900, 6000], 'NM-APP-900': [1, 1] },
  'enterprise agreement': { 'ELA-CORE': [1, 7], 'NM-RET-365': [1, 1], 'PS-DAY': [2, 8] },
  'custom integration': { 'NM-API': [1, 1], 'NM-CLOUD': [20, 70], 'PS-CUSTOM': [2, 8] },
} satisfies Record<string, Record<string, [number, number]>>;
export type Offer = keyof typeof OFFERS;

const USUAL_OFFERS: Offer[] = [
  'branch monitoring',
  'wireless monitoring',
  'secure access',
  'threat detection',
  'data centre monitoring',
];
const SITES = [
  'head office',
  'northern sites',
  'southern sites',
  'new campus',
  'second phase',
  'pilot',
  'acquired sites',
  'field offices',
];
const DEAL_TYPES = [
  'New Business',
  'New Business',
  'New Business',
  'Upsell',
  'Upsell',
  'Cross-Sell',
  'Existing Business',
];
/** Sellers cluster at and just under the limits. */
const DISCOUNTS = '0 0 0 3 5 5 5 7 7.5 8 8 9 9.5 10 10 10 10 10 12 12 12.5 14 15 15 18 20 20 22 25 25 28 30 38'.split(
  ' ',
);

const CONCESSIONS = [
  { title: 'Early exit', wording: 'The customer may end the contract after its first year, with 90 days of notice.' },
  { title: 'Price hold', wording: 'Further units ordered during the term are sold at the prices of this quote.' },
];

function linesFor(chance: Chance, offer: Offer): QuoteLine[] {
  const lines = Object.entries(OFFERS[offer]).flatMap(([sku, [least, most]]) => {
    const step = most > 1000 ? 50 : 1;
    const line = { id: randomUUID(), sku, quantity: chance.between(least / step, most / step) * step };
    return sku.startsWith('NM-APP') ? [line, { id: randomUUID(), sku: 'SUP-STD', parent_id: line.id }] : [line];
  });
  return withSortKeys(lines);
}

export interface Script {
  like?: DemoOpportunityName;
  seller?: string;
  offer?: Offer;
  discount_pct?: string;
}

/** Invents a deal, choosing at random whatever the script does not specify. */
export function inventDeal(chance: Chance, created_at: string, script: Script = {}): PastDeal {
  const [usualLike, sellers] = chance.pick(TERRITORIES);
  const { like = usualLike, seller = chance.pick(sellers) } = script;
  const original: DemoOpportunity = DEMO_OPPORTUNITIES[like];
  const offers = chance.happens(72)
    ? USUAL_OFFERS
    : (Object.keys(OFFERS) as Offer[]).filter((name) => !USUAL_OFFERS.includes(name));
  const offer =
    script.offer ?? chance.pick(offers.filter((name) => name !== 'custom integration' || !original.reseller));
  const isEla = offer === 'enterprise agreement';
  const discount_pct = script.discount_pct ?? chance.pick(DISCOUNTS);
  return {
    seller,
    created_at,
    opportunity: {
      ...original,
      name: `${DEMO_ACCOUNTS[original.account].name.split(/[ ,]/)[0]}: ${offer}, ${chance.pick(SITES)}`,
      team: [seller],
      fields: {
        Type: chance.pick(DEAL_TYPES),
        Payment_Term__c: like === 'directLatam' && (script.like || chance.happens(50)) ? 'Net 90' : null,
      },
    },
    fields: {
      quote_type: isEla ? 'ELA' : 'STANDARD',
      contract_length: isEla ? 36 : chance.pick([12, 12, 12, 24, 36]),
      discount_pct: discount_pct === '0' ? null : discount_pct,
    },
    lines: linesFor(chance, offer),
    own_clauses:
      !script.like && chance.happens(7)
        ? [{ clause_id: randomUUID(), change: 'ADDED', printed_for: 'EVERYONE', ...chance.pick(CONCESSIONS) }]
        : [],
  };
}
