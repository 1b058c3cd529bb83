import type { LegacyRow } from '../../../src/core/features/contracts/import-operations.ts';
import { addDays } from '../../../src/core/foundation/time/dates.ts';
import { type DemoOpportunityName, OPPORTUNITY_IDS } from './opportunities.ts';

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

export function legacyRows(date: string): LegacyRow[] {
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
