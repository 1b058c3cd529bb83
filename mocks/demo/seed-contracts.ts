import type { ContractRow, LegacyRow } from '../../src/core/contracts/import-operations.ts';
import { addDays, addMonths } from '../../src/core/time/dates.ts';
import { importContractRows } from '../../src/server/contracts/import-contracts.ts';
import { importLegacyRows } from '../../src/server/contracts/import-legacy-quotes.ts';
import { type Context, today } from '../../src/server/platform/context.ts';
import { DEMO_ACCOUNTS, type DemoAccountName } from './accounts.ts';
import { type DemoOpportunityName, OPPORTUNITY_IDS } from './opportunities.ts';
import { actingAs } from './seed-users.ts';

type Line = [sku: string, quantity: number, unit_price: string, rest?: Partial<ContractRow>];

interface DemoContract extends Partial<Omit<ContractRow, 'account'>> {
  account: DemoAccountName;
  endsInDays: number;
  years: number;
  lines: Line[];
}

const TWO_TIER = {
  reseller: DEMO_ACCOUNTS.reseller.id,
  distributor: DEMO_ACCOUNTS.distributor.id,
  currency_code: 'EUR',
  reseller_pct: '15',
  distributor_pct: '5',
};

const CONTRACTS: DemoContract[] = [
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
];

function contractRows(date: string): ContractRow[] {
  return CONTRACTS.flatMap(({ account, endsInDays, years, lines, ...shared }, index) => {
    const start_date = addMonths(addDays(date, endsInDays + 1), -12 * years);
    return lines.map(([sku, quantity, unit_price, rest]) => ({
      row: index,
      number: `EX-${2041 + 17 * index}`,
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

type OldLine = [
  sku: string,
  description: string,
  quantity: number,
  unit_price: string,
  discount_pct: string,
  amount: string,
];

const LEGACY_QUOTES: {
  name: string;
  on: DemoOpportunityName;
  currency_code: string;
  status: LegacyRow['status'];
  lines: OldLine[];
}[] = [
  {
    name: 'Depot monitoring pilot',
    on: 'directNorthAmerica',
    currency_code: 'USD',
    status: 'COMPLETED',
    lines: [
      ['NM-CLASSIC', 'Classic Monitoring', 12, '900', '5', '10260'],
      ['NM-APP-300', 'Network appliance 300', 1, '8900', '0', '8900'],
      ['SUP-STD', 'Standard support', 1, '1780', '0', '1780'],
      ['NM-PAGER', 'Pager gateway', 1, '450', '0', '450'],
    ],
  },
  {
    name: 'Clinic access, first offer',
    on: 'healthcareEla',
    currency_code: 'USD',
    status: 'REJECTED',
    lines: [
      ['SA-DEV-M', 'Secure Access, medium device', 800, '21', '30', '11760'],
      ['PS-DAY', 'Consulting day', 4, '2200', '0', '8800'],
    ],
  },
  {
    name: 'Werk Stuttgart, erste Phase',
    on: 'twoTierEmea',
    currency_code: 'EUR',
    status: 'COMPLETED',
    lines: [['SA-LAP', 'Secure Access, by access point', 3000, '9.9', '10', '26730']],
  },
];

function legacyRows(date: string): LegacyRow[] {
  return LEGACY_QUOTES.flatMap(({ on, lines, ...shared }, index) =>
    lines.map(([sku, description, quantity, unit_price, discount_pct, amount]) => ({
      ...{ ...shared, sku, description, quantity, unit_price, discount_pct, amount },
      row: index,
      number: `OLD-${731 + 58 * index}`,
      opportunity: OPPORTUNITY_IDS[on],
      issued_on: addDays(date, -800 + 90 * index),
      owner: 'rep@example.com',
    })),
  );
}

export async function seedContracts(ctx: Context): Promise<void> {
  const dealDesk = await actingAs(ctx, 'dealdesk');
  await importContractRows(dealDesk, contractRows(today(ctx)), false);
  await importLegacyRows(dealDesk, legacyRows(today(ctx)), false);
}
