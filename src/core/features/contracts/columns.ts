import { MAX_UNITS } from '../../foundation/money/quantity.ts';
import { QUANTITY_COLUMN, SKU_COLUMN, type TableColumns } from '../../foundation/spreadsheets/columns.ts';
import { MAX_MONTHS } from '../../reference/pricing/model/types.ts';

const units = { ...QUANTITY_COLUMN, max: MAX_UNITS } as const;
const laterYear = (year: number) =>
  ({
    label: `Year ${year} quantity`,
    type: 'whole',
    max: MAX_UNITS,
    aliases: [`year ${year}`, `qty year ${year}`, `quantity year ${year}`],
  }) as const;
const discount = { label: 'Discount %', type: 'percent', aliases: ['discount', 'rabatt'] } as const;
const currency = { label: 'Currency', type: 'currency', required: true, aliases: ['währung', 'devise'] } as const;
const owner = { label: 'Owner', type: 'text', max: 254, aliases: ['owner email'] } as const;

/** One row for each line. A contract's own values are repeated on each of its rows. */
export const CONTRACT_COLUMNS = {
  number: {
    label: 'Contract',
    type: 'sku',
    required: true,
    max: 40,
    aliases: ['contract number', 'contract no', 'vertrag'],
  },
  account: {
    label: 'Account',
    type: 'text',
    required: true,
    max: 255,
    aliases: ['account name', 'account id', 'customer', 'kunde'],
  },
  start_date: { label: 'Start', type: 'date', required: true, aliases: ['contract start', 'beginn'] },
  end_date: { label: 'End', type: 'date', required: true, aliases: ['contract end', 'ende'] },
  currency_code: currency,
  sku: SKU_COLUMN,
  quantity: { ...units, required: true, aliases: [...units.aliases, 'year 1', 'year 1 quantity'] },
  unit_price: { label: 'Unit price', type: 'money', required: true, aliases: ['price', 'preis'] },
  discount_pct: discount,
  quantity_2: laterYear(2),
  quantity_3: laterYear(3),
  quantity_4: laterYear(4),
  quantity_5: laterYear(5),
  line_start_date: { label: 'Line start', type: 'date' },
  reseller: { label: 'Reseller name', type: 'text', max: 255, aliases: ['reseller id', 'partner'] },
  reseller_pct: { label: 'Reseller discount %', type: 'percent' },
  distributor: { label: 'Distributor name', type: 'text', max: 255, aliases: ['distributor id'] },
  distributor_pct: { label: 'Distributor discount %', type: 'percent' },
  uplift_cap_pct: { label: 'Uplift cap %', type: 'percent', aliases: ['cap', 'renewal cap'] },
  owner,
} as const satisfies TableColumns;

export const LEGACY_STATUS_LABELS = {
  APPROVED: 'Approved',
  REJECTED: 'Rejected',
  ACCEPTED: 'Accepted',
  COMPLETED: 'Completed',
} as const;

export const LEGACY_COLUMNS = {
  number: { label: 'Quote', type: 'sku', required: true, max: 40, aliases: ['quote number', 'quote no', 'angebot'] },
  opportunity: {
    label: 'Opportunity',
    type: 'text',
    required: true,
    max: 255,
    aliases: ['opportunity name', 'opportunity id'],
  },
  issued_on: { label: 'Date', type: 'date', required: true, aliases: ['quote date', 'issued', 'datum'] },
  currency_code: currency,
  sku: SKU_COLUMN,
  quantity: { ...units, required: true, isSigned: true },
  amount: {
    label: 'Amount',
    type: 'money',
    required: true,
    isSigned: true,
    aliases: ['net', 'line total', 'total', 'betrag'],
  },
  description: { label: 'Description', type: 'text', max: 500, aliases: ['product', 'product name'] },
  unit_price: { label: 'Unit price', type: 'money', isSigned: true, aliases: ['price', 'list price', 'preis'] },
  discount_pct: discount,
  name: { label: 'Quote name', type: 'text', max: 150 },
  months: { label: 'Months', type: 'whole', max: MAX_MONTHS, aliases: ['term', 'contract length'] },
  status: { label: 'Status', type: 'choice', labels: LEGACY_STATUS_LABELS },
  owner,
} as const satisfies TableColumns;

export const USAGE_COLUMNS = {
  sku: SKU_COLUMN,
  quantity: {
    ...units,
    label: 'Measured',
    required: true,
    aliases: [...units.aliases, 'usage', 'used', 'in use', 'devices'],
  },
  contract: { label: 'Contract', type: 'sku', max: 40, aliases: ['contract number', 'contract no'] },
} as const satisfies TableColumns;
