import * as z from 'zod';
import { currencySchema, keysOf } from '../../foundation/api/schemas.ts';
import { REGIONS } from '../../reference/identity/roles.ts';
import {
  FIELD_KINDS,
  INBOUND_FIELDS,
  LINE_FIELDS,
  type MappedField,
  OUTBOUND_FIELDS,
} from '../../reference/opportunities/mapped-fields.ts';
import { DEAL_TYPE_LABELS } from '../../reference/quote-fields/fields.ts';

const NOT_A_FIELD = 'Choose a Salesforce field.';
const fieldNameSchema = z.string().regex(/^[A-Za-z]\w{0,79}$/, NOT_A_FIELD);
/** Such as `Account.Owner.Name`, starting from the opportunity. */
const pathSchema = z.string().regex(/^[A-Za-z]\w{0,79}(\.[A-Za-z]\w{0,79}){0,4}$/, NOT_A_FIELD);

const valueSchema = z.string().trim().min(1, 'Please enter a value.').max(255);

type RowSchema = z.ZodType<ValueMap[number], ValueMap[number]>;
const rowSchema = (to: z.ZodType<string, string>): RowSchema => z.object({ from: valueSchema, to });

export const VALUE_ROW_SCHEMAS = {
  region: rowSchema(z.enum(REGIONS, 'Choose a region.')),
  entity: rowSchema(valueSchema),
  deal_type: rowSchema(z.enum(Object.keys(DEAL_TYPE_LABELS), 'Choose a deal type.')),
  payment_term: rowSchema(z.string().regex(/^([12]?\d{1,2}|3[0-5]\d|36[0-5])$/, 'Enter 0 to 365 days.')),
  sla: rowSchema(valueSchema),
  partner_role: rowSchema(z.enum(['reseller', 'distributor'], 'Choose a kind of partner.')),
};

function valueMapSchema(name: keyof typeof VALUE_ROW_SCHEMAS): z.ZodType<ValueMap, ValueMap> {
  const isDistinct = (rows: ValueMap): boolean =>
    new Set(rows.map(({ from }) => from.toLowerCase())).size === rows.length;
  return z.array(VALUE_ROW_SCHEMAS[name]).max(500).refine(isDistinct, 'Each value may be mapped only once.');
}
export type ValueMap = { from: string; to: string }[];

/** A field that an admin has added to the quote form. */
export const formFieldSchema = z.object({
  name: z.string().max(100),
  label: z.string().max(300),
  kind: keysOf(FIELD_KINDS),
});
export type AddedField = z.infer<typeof formFieldSchema>;

const valueMapsSchema = z.object({
  region: valueMapSchema('region'),
  entity: valueMapSchema('entity'),
  deal_type: valueMapSchema('deal_type'),
  payment_term: valueMapSchema('payment_term'),
  sla: valueMapSchema('sla'),
  partner_role: valueMapSchema('partner_role'),
});

const requiredParts = {
  inbound: z.record(keysOf(INBOUND_FIELDS), pathSchema.nullable()),
  added: z.array(formFieldSchema.extend({ path: pathSchema })).max(200),
  outbound: z.record(keysOf(OUTBOUND_FIELDS), fieldNameSchema.nullable()),
  /** An org with a single currency has no field that names it. */
  org_currency: currencySchema.nullable(),
  /** Otherwise a write-back that needs a missing product or price book entry fails, and names it. */
  creates_products: z.boolean(),
};

export const mappingSchema = z.object({
  ...requiredParts,
  value_maps: valueMapsSchema,
  line: z.record(keysOf(LINE_FIELDS), fieldNameSchema.nullable()),
  /** These three apply only where Salesforce has no value. */
  region_from_country: z.boolean(),
  default_payment_days: z.int().min(0).max(365).nullable(),
  default_partner_type: valueSchema.nullable(),
  /** Null leaves the opportunity's stage alone. */
  accepted_stage: valueSchema.nullable(),
  booked_stage: valueSchema.nullable(),
  /** Its developer name, which is the same in a sandbox. Null is the integration user's default. */
  renewal_record_type: valueSchema.nullable(),
  /** Null is the record type's first open stage. */
  renewal_stage: valueSchema.nullable(),
});
export type Mapping = z.infer<typeof mappingSchema>;
export type ValueMapName = keyof Mapping['value_maps'];

/** A mapping as an earlier release stored it or its programs send it, without the parts that came later. */
export const givenMappingSchema = mappingSchema
  .partial()
  .extend({ ...requiredParts, value_maps: valueMapsSchema.partial({ partner_role: true }) });
export type GivenMapping = z.infer<typeof givenMappingSchema>;

/** Whatever the given mapping leaves out stays as it is in the base. */
export function completeMapping(given: GivenMapping, base: Mapping): Mapping {
  return {
    ...base,
    ...given,
    inbound: { ...base.inbound, ...given.inbound },
    outbound: { ...base.outbound, ...given.outbound },
    line: { ...base.line, ...given.line },
    value_maps: { ...base.value_maps, ...given.value_maps },
  };
}

export const SETTING_LABELS = {
  org_currency: 'The org’s currency',
  region_from_country: 'Take a missing region from the account’s country',
  default_payment_days: 'Default payment term in days',
  default_partner_type: 'Default partner type',
  creates_products: 'Create missing products',
  accepted_stage: 'Stage on acceptance',
  booked_stage: 'Stage on booking',
  renewal_record_type: 'Record type of a renewal',
  renewal_stage: 'Stage of a new renewal',
} satisfies Partial<Record<keyof Mapping, string>>;
export type Setting = keyof typeof SETTING_LABELS;

function defaultPaths<Name extends string>(fields: Record<Name, MappedField>): Record<Name, string | null> {
  const entries = Object.entries<MappedField>(fields).map(([name, { path }]) => [name, path]);
  return Object.fromEntries(entries) as Record<Name, string | null>;
}

const rowsOf = (pairs: Record<string, string>): ValueMap => Object.entries(pairs).map(([from, to]) => ({ from, to }));

export const DEFAULT_MAPPING: Mapping = {
  inbound: defaultPaths(INBOUND_FIELDS),
  added: [],
  outbound: defaultPaths(OUTBOUND_FIELDS),
  line: defaultPaths(LINE_FIELDS),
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
    sla: rowsOf({ '24/7': '24/7', '12/5': '12/5', '8/5': '8/5' }),
    partner_role: rowsOf({ 'VAR/Reseller': 'reseller', Reseller: 'reseller', Distributor: 'distributor' }),
  },
  org_currency: null,
  creates_products: true,
  region_from_country: false,
  default_payment_days: null,
  default_partner_type: null,
  accepted_stage: null,
  booked_stage: null,
  renewal_record_type: null,
  renewal_stage: null,
};

/** Case and surrounding spaces do not matter, as in Salesforce's own picklists. */
export function lookUp(map: ValueMap, value: string | null): string | undefined {
  const wanted = value?.trim().toLowerCase();
  return map.find(({ from }) => from.toLowerCase() === wanted)?.to;
}

export const VALUE_MAP_LABELS: Record<ValueMapName, string> = {
  entity: 'Region to entity',
  region: 'Other names for regions, and countries',
  deal_type: 'Opportunity type to deal type',
  payment_term: 'Payment term to days',
  sla: 'Service level to SLA',
  partner_role: 'Partner role to reseller or distributor',
};
