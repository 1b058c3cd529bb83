import * as z from 'zod';
import {
  currencySchema,
  dateSchema,
  keysOf,
  moneySchema,
  nameSchema,
  optionsOf,
  percentSchema,
} from '../../foundation/api/schemas.ts';
import { CURRENCY_CODES } from '../../foundation/money/currencies.ts';
import { MAX_MONTHS } from '../pricing/model/types.ts';
import { defineReferenceTable, type ReferenceColumn } from '../settings/reference-table.ts';
import { doubtAboutRate, invertedRateHint, isImpossibleRate } from './rate-checks.ts';

/** The family of the markup that holds for hardware whose own family has none. */
export const ALL_HARDWARE = '*';

const COSTS = { read: 'see_margin', write: 'edit_margin', subject: 'cost', isDeletable: true } as const;
const BY_SKU = { ...COSTS, extras: ['product_name'] };
const COUNTED_PER_LABELS = { LINE: 'Quote line', UNIT: 'Unit covered' };

const sku: ReferenceColumn = { label: 'SKU', kind: 'sku', schema: nameSchema, isKey: true };
const effective_from: ReferenceColumn = {
  label: 'From',
  kind: 'date',
  schema: dateSchema,
  isKey: true,
  hint: 'It holds until a later one begins',
};
const usd = (label: string, hint?: string): ReferenceColumn => ({ label, hint, kind: 'usd', schema: moneySchema });

export const unitCosts = defineReferenceTable({
  ...BY_SKU,
  noun: 'unit cost',
  plural: 'unit costs',
  columns: {
    sku,
    effective_from,
    unit_cost: usd('Unit cost', 'For the year, month or day that the list price pays for'),
  },
});

export const hardwareCosts = defineReferenceTable({
  ...BY_SKU,
  noun: 'hardware cost',
  plural: 'hardware costs',
  columns: { sku, effective_from, unit_cost: usd('Unit cost', 'Before markup') },
});

export const supportCosts = defineReferenceTable({
  ...BY_SKU,
  noun: 'support cost',
  plural: 'support costs',
  columns: {
    sku,
    effective_from,
    yearly_cases: { label: 'Cases a year', kind: 'decimal', schema: moneySchema },
    counted_per: {
      label: 'For each',
      kind: 'choice',
      schema: keysOf(COUNTED_PER_LABELS).default('LINE'),
      options: optionsOf(COUNTED_PER_LABELS),
    },
    cost_per_case: usd('Cost per case'),
  },
});

export const markups = defineReferenceTable({
  ...COSTS,
  noun: 'markup',
  plural: 'markups',
  columns: {
    family: {
      label: 'Product family',
      kind: 'choice',
      schema: nameSchema,
      isKey: true,
      options: [{ value: ALL_HARDWARE, label: 'All hardware' }],
    },
    effective_from,
    markup_pct: { label: 'Markup', kind: 'percent', schema: percentSchema },
  },
});

export const depreciationShares = defineReferenceTable({
  ...COSTS,
  noun: 'depreciation share',
  plural: 'depreciation shares',
  columns: {
    months: {
      label: 'Months, up to',
      kind: 'whole',
      isKey: true,
      schema: z.int().min(1, 'Enter 1 or more.').max(MAX_MONTHS, `Enter at most ${MAX_MONTHS}.`),
    },
    share_pct: { label: 'Share of cost', kind: 'percent', schema: percentSchema },
  },
});

export const exchangeRates = defineReferenceTable({
  noun: 'exchange rate',
  plural: 'exchange rates',
  read: 'manage_exchange_rates',
  write: 'manage_exchange_rates',
  subject: 'exchange_rate',
  doubt: doubtAboutRate,
  isDeletable: true,
  columns: {
    currency_code: {
      label: 'Currency',
      kind: 'choice',
      isKey: true,
      schema: currencySchema.refine((code) => code !== 'USD', 'USD needs no rate.'),
      options: CURRENCY_CODES.filter((code) => code !== 'USD').map((code) => ({ value: code, label: code })),
    },
    effective_from,
    usd_per_unit: {
      label: 'USD per unit',
      kind: 'decimal',
      schema: z
        .string()
        .regex(/^(?=.*[1-9])\d{1,6}(\.\d{1,10})?$/, {
          message: 'Enter more than zero, with at most 10 decimals.',
          abort: true,
        })
        .refine((rate) => !isImpossibleRate(rate), {
          error: ({ input }) => `No currency is worth that much. ${invertedRateHint(String(input))}`,
        }),
      hint: 'What one unit of the currency is worth in US dollars',
    },
  },
});
