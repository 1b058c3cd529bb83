import type { ContractRow } from '../../../src/core/features/contracts/import-operations.ts';
import { addDays, addMonths } from '../../../src/core/foundation/time/dates.ts';
import { DEMO_ACCOUNTS, type DemoAccountName } from './accounts.ts';

type Line = [sku: string, quantity: number, unit_price: string, rest?: Partial<ContractRow>];

interface DemoContract extends Partial<Omit<ContractRow, 'account'>> {
  account: DemoAccountName;
  endsInDays: number;
  years: number;
  lines: Line[];
  /** Its renewal has been booked, or the customer has said why there will be none. */
  outcome?: 'renewed' | { reason: string };
}

const TWO_TIER = {
  reseller: DEMO_ACCOUNTS.reseller.id,
  distributor: DEMO_ACCOUNTS.distributor.id,
  currency_code: 'EUR',
  reseller_pct: '10',
  distributor_pct: '5',
};

export const CONTRACTS: DemoContract[] = [
  {
    account: 'sampleton',
    endsInDays: 27,
    years: 1,
    lines: [
      ['NM-CLOUD', 30, '1140', { discount_pct: '8' }],
      ['NM-FLOW', 40, '285'],
    ],
  },
  {
    account: 'sampleton',
    endsInDays: 74,
    years: 2,
    lines: [
      ['SA-DEV-M', 900, '22.5', { discount_pct: '12' }],
      ['SA-POSTURE', 900, '5.7'],
    ],
  },
  {
    account: 'sampleton',
    endsInDays: 112,
    years: 3,
    lines: [
      ['NM-APP-300', 4, '8900'],
      ['SUP-STD', 4, '1780'],
      ['TD-CORE', 9, '1380'],
    ],
  },
  {
    account: 'musterwerke',
    ...TWO_TIER,
    endsInDays: 48,
    years: 3,
    uplift_cap_pct: '3',
    lines: [
      ['SA-DEV-M', 2400, '20.5'],
      ['NM-CLOUD', 18, '1050', { discount_pct: '10' }],
    ],
  },
  {
    account: 'pretend',
    endsInDays: 55,
    years: 2,
    lines: [
      ['NM-CLASSIC', 42, '950'],
      ['NM-WIFI', 42, '450'],
    ],
  },
  {
    account: 'exemplo',
    endsInDays: 88,
    years: 1,
    lines: [
      ['NM-SYNTH', 60, '43'],
      ['NM-RET-365', 1, '9200'],
    ],
  },
  {
    account: 'mockshire',
    reseller: DEMO_ACCOUNTS.ukReseller.id,
    reseller_pct: '15',
    currency_code: 'GBP',
    endsInDays: 101,
    years: 3,
    owner: 'rep@example.com',
    lines: [['SA-LAP', 5200, '9.2', { discount_pct: '15' }]],
  },
  { account: 'standin', endsInDays: -12, years: 1, lines: [['NM-CLOUD', 7, '1150']] },
  {
    account: 'fictive',
    endsInDays: 560,
    years: 3,
    lines: [
      ['SA-DEV-M', 1000, '22', { quantity_2: 1500, quantity_3: 2000, discount_pct: '10' }],
      ['SA-DEV-L', 200, '40'],
      ['NM-CLOUD', 12, '1160'],
    ],
  },
  {
    account: 'sampletonEurope',
    currency_code: 'EUR',
    endsInDays: 230,
    years: 2,
    lines: [
      ['NM-CLOUD', 14, '1060'],
      ['TD-ADV', 6, '2300'],
    ],
  },
  { account: 'pretend', endsInDays: -140, years: 1, outcome: 'renewed', lines: [['TD-CORE', 14, '1390']] },
  {
    account: 'fictive',
    endsInDays: -65,
    years: 2,
    outcome: 'renewed',
    lines: [
      ['TD-INTEL', 1, '9100'],
      ['NM-COMPLY', 1, '5200'],
    ],
  },
  {
    account: 'standin',
    endsInDays: -95,
    years: 1,
    outcome: { reason: 'The site has closed' },
    lines: [['NM-WIFI', 20, '460']],
  },
];

export const contractNumber = (index: number): string => `EX-${2041 + 17 * index}`;

export function contractRows(date: string): ContractRow[] {
  return CONTRACTS.flatMap(({ account, endsInDays, years, lines, outcome: _outcome, ...shared }, index) => {
    const start_date = addMonths(addDays(date, endsInDays + 1), -12 * years);
    return lines.map(([sku, quantity, unit_price, rest]) => ({
      row: index,
      number: contractNumber(index),
      account: DEMO_ACCOUNTS[account].id,
      start_date,
      end_date: addDays(addMonths(start_date, 12 * years), -1),
      currency_code: 'USD',
      owner: 'renewals@example.com',
      ...shared,
      ...rest,
      sku,
      quantity,
      unit_price,
    }));
  });
}
