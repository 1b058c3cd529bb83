import * as z from 'zod';
import { dateSchema, keysOf, nameSchema, optionsOf, percentSchema } from '../../foundation/api/schemas.ts';
import { compareDecimals, trimDecimal } from '../../foundation/money/decimal.ts';
import { allCountries, findCountry } from '../../foundation/text/countries.ts';
import { DELIVERY_TYPE_LABELS } from '../catalog/product.ts';
import { defineReferenceTable, type ReferenceRow } from '../settings/reference-table.ts';

const PRODUCT_LABELS = { ALL: 'All products', ...DELIVERY_TYPE_LABELS };
const BUYER_LABELS = { ALL: 'All buyers', WITH_TAX_ID: 'Buyers with a tax id' };

export interface TaxRate {
  entity_id: string;
  /** ISO 3166-1 alpha-2. */
  country: string;
  /** Empty for the whole country. */
  state: string;
  delivery_type: keyof typeof PRODUCT_LABELS;
  buyers: keyof typeof BUYER_LABELS;
  effective_from: string;
  name: string;
  rate_pct: string;
  note: string | null;
}

/** Spreadsheets and tax systems often write 19% as 0.19. */
function doubtAboutTaxRate({ rate_pct }: ReferenceRow): string | undefined {
  const rate = trimDecimal(rate_pct as string);
  const isFraction = compareDecimals(rate, '0') > 0 && compareDecimals(rate, '1') < 0;
  return isFraction ? `This rate is ${rate}%, which is less than one percent. For 19%, enter 19, not 0.19.` : undefined;
}

export const taxRates = defineReferenceTable({
  noun: 'tax rate',
  plural: 'tax rates',
  read: 'manage_tax_rates',
  write: 'manage_tax_rates',
  subject: 'tax_rate',
  isDeletable: true,
  doubt: doubtAboutTaxRate,
  columns: {
    entity_id: { label: 'Contracting entity', kind: 'choice', isKey: true, schema: nameSchema },
    country: {
      label: 'Country',
      kind: 'choice',
      isKey: true,
      schema: z.string().refine((code) => findCountry(code)?.id === code, 'Choose a country.'),
      options: allCountries().map(({ id, name }) => ({ value: id, label: name })),
      hint: "Of the buyer's billing address",
    },
    state: {
      label: 'State',
      kind: 'text',
      isKey: true,
      schema: z.string().trim().toUpperCase().max(80, 'Use at most 80 characters.').default(''),
      hint: 'As on the billing address, such as TX or Texas. Leave it empty for the whole country',
    },
    delivery_type: {
      label: 'Products',
      kind: 'choice',
      isKey: true,
      schema: keysOf(PRODUCT_LABELS).default('ALL'),
      options: optionsOf(PRODUCT_LABELS),
    },
    buyers: {
      label: 'Buyers',
      kind: 'choice',
      isKey: true,
      schema: keysOf(BUYER_LABELS).default('ALL'),
      options: optionsOf(BUYER_LABELS),
    },
    effective_from: {
      label: 'From',
      kind: 'date',
      isKey: true,
      schema: dateSchema,
      hint: 'It holds until a later one begins',
    },
    name: {
      label: 'Name',
      kind: 'text',
      isPrinted: true,
      schema: nameSchema,
      hint: 'Printed as it is typed, such as VAT or USt.',
    },
    rate_pct: { label: 'Rate', kind: 'percent', schema: percentSchema },
    note: {
      label: 'Note',
      isPrinted: true,
      kind: 'text',
      schema: z.string().trim().min(1).max(500, 'Use at most 500 characters.').nullable().default(null),
      hint: 'Printed under the tax, such as a statement of reverse charge',
    },
  },
});
