import * as z from 'zod';
import { currencySchema, keysOf } from '../api/schemas.ts';
import { REGIONS } from '../identity/roles.ts';
import { DEAL_TYPE_LABELS } from '../quotes/fields.ts';
import { INBOUND_FIELDS, type MappedField, OUTBOUND_FIELDS } from './mapped-fields.ts';

const NOT_A_FIELD = 'Choose a Salesforce field.';
const fieldNameSchema = z.string().regex(/^[A-Za-z]\w{0,79}$/, NOT_A_FIELD);
/** Such as `Account.Owner.Name`, starting from the opportunity. */
const pathSchema = z.string().regex(/^[A-Za-z]\w{0,79}(\.[A-Za-z]\w{0,79}){0,4}$/, NOT_A_FIELD);

const valueSchema = z.string().trim().min(1, 'Please enter a value.').max(255);

function valueMapSchema(to: z.ZodType<string, string>): z.ZodType<ValueMap, ValueMap> {
  return z
    .array(z.object({ from: valueSchema, to }))
    .max(500)
    .refine((rows) => new Set(rows.map(({ from }) => from.toLowerCase())).size === rows.length, {
      error: 'Each value may be mapped only once.',
    });
}
export type ValueMap = { from: string; to: string }[];

export const mappingSchema = z.object({
  inbound: z.record(keysOf(INBOUND_FIELDS), pathSchema.nullable()),
  outbound: z.record(keysOf(OUTBOUND_FIELDS), fieldNameSchema.nullable()),
  value_maps: z.object({
    region: valueMapSchema(z.enum(REGIONS, 'Choose a region.')),
    entity: valueMapSchema(valueSchema),
    deal_type: valueMapSchema(keysOf(DEAL_TYPE_LABELS)),
    payment_term: valueMapSchema(z.string().regex(/^([12]?\d{1,2}|3[0-5]\d|36[0-5])$/, 'Enter 0 to 365 days.')),
    sla: valueMapSchema(valueSchema),
  }),
  /** An org with a single currency has no field that names it. */
  org_currency: currencySchema.nullable(),
  /** Otherwise a write-back that needs a missing product or price book entry fails, and names it. */
  creates_products: z.boolean(),
});
export type Mapping = z.infer<typeof mappingSchema>;
export type ValueMapName = keyof Mapping['value_maps'];

function defaultPaths<Name extends string>(fields: Record<Name, MappedField>): Record<Name, string | null> {
  const entries = Object.entries<MappedField>(fields).map(([name, { path }]) => [name, path]);
  return Object.fromEntries(entries) as Record<Name, string | null>;
}

const rowsOf = (pairs: Record<string, string>): ValueMap => Object.entries(pairs).map(([from, to]) => ({ from, to }));

export const DEFAULT_MAPPING: Mapping = {
  inbound: defaultPaths(INBOUND_FIELDS),
  outbound: defaultPaths(OUTBOUND_FIELDS),
  value_maps: {
    region: rowsOf({ APAC: 'APJ' }),
    entity: rowsOf({ EMEA: 'GMBH', 'North America': 'INC', Americas: 'INC', LATAM: 'LTD', APJ: 'LTD' }),
    deal_type: Object.entries(DEAL_TYPE_LABELS).map(([code, label]) => ({ from: label, to: code })),
    payment_term: rowsOf({
      'Due on receipt': '0',
      'Net 15': '15',
      'Net 30': '30',
      'Net 45': '45',
      'Net 60': '60',
      'Net 90': '90',
    }),
    sla: rowsOf({ '24/7': '24/7', '8/5': '8/5' }),
  },
  org_currency: null,
  creates_products: true,
};

/** Case and surrounding spaces do not matter, as in Salesforce's own picklists. */
export function lookUp(map: ValueMap, value: string | null): string | undefined {
  const wanted = value?.trim().toLowerCase();
  return map.find(({ from }) => from.toLowerCase() === wanted)?.to;
}
