import { recordId } from '../../crm/org/org.ts';
import type { DemoAccountName } from './accounts.ts';

export interface DemoOpportunity {
  name: string;
  account: DemoAccountName;
  reseller?: DemoAccountName;
  distributor?: DemoAccountName;
  region: string | null;
  currency: string;
  /** Logins, the owner first. `rep` alone unless given. */
  team?: string[];
  /** Its other fields in the CRM. */
  fields?: Record<string, unknown>;
}

const TWO_TIER = { reseller: 'reseller', distributor: 'distributor', region: 'EMEA', currency: 'EUR' } as const;
const AMERICAN = { region: 'North America', currency: 'USD' };
const RENEWALS = ['renewals', 'rep'];

/** Ids follow the order, so add new ones at the end. */
export const DEMO_OPPORTUNITIES = {
  twoTierEmea: {
    name: 'Musterwerke: secure access for all plants',
    account: 'musterwerke',
    ...TWO_TIER,
    team: ['rep', 'channel'],
    fields: { Agreement_Name__c: 'Framework agreement MW-1', Pod__c: 'DACH', Champion__c: 'Erika Musterfrau' },
  },
  directNorthAmerica: {
    name: 'Sampleton: network monitoring',
    account: 'sampleton',
    ...AMERICAN,
    team: ['rep', 'gam'],
    fields: { Pod__c: 'Central', Champion__c: 'Jo Doe' },
  },
  oneTierUk: {
    name: 'Mockshire: libraries and schools',
    account: 'mockshire',
    reseller: 'ukReseller',
    region: 'EMEA',
    currency: 'GBP',
    fields: { StageName: 'Evaluation' },
  },
  twoTierJapan: {
    name: '見本電機：ネットワーク監視',
    account: 'mihon',
    reseller: 'japanReseller',
    distributor: 'asiaDistributor',
    region: 'APJ',
    currency: 'JPY',
  },
  directLatam: {
    name: 'Exemplo: expansão do monitoramento',
    account: 'exemplo',
    region: 'LATAM',
    currency: 'USD',
    fields: { Payment_Term__c: 'Net 90', StageName: 'Negotiation' },
  },
  healthcareEla: { name: 'Fictive Health: enterprise licence', account: 'fictive', ...AMERICAN },
  oneTierEmea: {
    name: 'Banque d’Exemple: branch offices',
    account: 'exemple',
    reseller: 'reseller',
    region: 'EMEA',
    currency: 'EUR',
    team: ['rep', 'channel'],
    fields: { Partner_Payment_Term__c: 'Net 60' },
  },
  oneTierAmericas: {
    name: "O'Pretend: stores <phase 2> & depots",
    account: 'pretend',
    reseller: 'usReseller',
    region: 'Americas',
    currency: 'USD',
    fields: { Type: 'Cross-Sell', M_S_Percentage__c: 22 },
  },
  unknownRegion: {
    name: 'Imaginary Polar: station uplinks',
    account: 'polar',
    region: 'Polar',
    currency: 'USD',
    fields: { Type: null, Contract_Start_Date__c: 'after the thaw', StageName: 'Qualification' },
  },
  missingFields: {
    name: 'Przykład Energia: pilot w Łodzi',
    account: 'przyklad',
    region: null,
    currency: 'EUR',
    fields: { Contract_Start_Date__c: null, StageName: 'Qualification' },
  },
  manualLines: {
    name: 'Fictive Health: clinic appliances',
    account: 'fictive',
    ...AMERICAN,
    fields: { Type: 'Existing Business' },
  },
  renewalNorthAmerica: {
    name: 'Sampleton: renewal',
    account: 'sampleton',
    ...AMERICAN,
    team: RENEWALS,
    fields: { Type: 'Renewal', Amount_To_Be_Renewed__c: 84_000 },
  },
  upsellNorthAmerica: {
    name: 'Sampleton: two more depots',
    account: 'sampleton',
    ...AMERICAN,
    team: RENEWALS,
    fields: { Type: 'Upsell' },
  },
  trueUpNorthAmerica: {
    name: 'Fictive Health: yearly true-up',
    account: 'fictive',
    ...AMERICAN,
    team: RENEWALS,
    fields: { Type: 'True-up' },
  },
  renewalEmea: {
    name: 'Musterwerke: renewal',
    account: 'musterwerke',
    ...TWO_TIER,
    team: RENEWALS,
    fields: { Type: 'Renewal', Amount_To_Be_Renewed__c: 61_500.5 },
  },
  rep2Apj: { name: 'Standin Mining: remote sites', account: 'standin', region: 'APJ', currency: 'USD', team: ['rep2'] },
  rep2Emea: {
    name: 'Sampleton Europe: port operations',
    account: 'sampletonEurope',
    region: 'EMEA',
    currency: 'EUR',
    team: ['rep2'],
    fields: { Type: 'Subscription' },
  },
  wrongCurrency: { name: 'Banque d’Exemple: data centre', account: 'exemple', region: 'EMEA', currency: 'USD' },
} satisfies Record<string, DemoOpportunity>;
export type DemoOpportunityName = keyof typeof DEMO_OPPORTUNITIES;

export const OPPORTUNITY_IDS = Object.fromEntries(
  Object.keys(DEMO_OPPORTUNITIES).map((name, index) => [name, recordId('Opportunity', index + 1)]),
) as Record<DemoOpportunityName, string>;
