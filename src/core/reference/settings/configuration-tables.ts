import * as z from 'zod';
import { addressSchema, optionsOf, nameSchema } from '../../foundation/api/schemas.ts';
import { BUILT_IN_FAMILY_LABELS } from '../forms/lookups.ts';
import { COUNTERSIGNER_LABELS, countersignerSchema } from './countersigners.ts';
import { defineReferenceTable, type ReferenceColumn } from './reference-table.ts';

const CONFIGURATION = {
  read: 'manage_settings',
  write: 'manage_settings',
  subject: 'configuration',
  isDeletable: false,
} as const;

const name: ReferenceColumn = { label: 'Name', kind: 'text', schema: nameSchema };
const is_active: ReferenceColumn = {
  label: 'Active',
  kind: 'flag',
  schema: z.boolean().default(true),
  hint: 'An inactive one is no longer offered. Quotes that have it keep it.',
};

function code(label: string, hint: string): ReferenceColumn {
  const schema = z.string().trim().min(1, 'Please enter a value.').max(100, 'Use at most 100 characters.');
  return { label, hint, schema, kind: 'text', isKey: true };
}

function isTimeZone(timeZone: string): boolean {
  try {
    return /^[A-Z]/.test(new Intl.DateTimeFormat('en', { timeZone }).resolvedOptions().timeZone);
  } catch {
    return false;
  }
}

export const contractingEntities = defineReferenceTable({
  ...CONFIGURATION,
  noun: 'contracting entity',
  plural: 'contracting entities',
  extras: ['logo_file_id'],
  columns: {
    id: code('Code', 'The CRM mapping gives each region one of these codes'),
    name: { ...name, label: 'Legal name', isPrinted: true },
    address: { label: 'Address', kind: 'address', isPrinted: true, schema: addressSchema },
    registration: {
      label: 'Registration',
      isPrinted: true,
      kind: 'text',
      schema: nameSchema.nullable(),
      hint: 'Company and tax numbers',
    },
    time_zone: {
      label: 'Time zone',
      kind: 'choice',
      schema: z.string().refine(isTimeZone, 'Choose a time zone, such as Europe/Berlin.'),
      options: ['UTC', ...Intl.supportedValuesOf('timeZone')].map((zone) => ({
        value: zone,
        label: zone.replaceAll('_', ' '),
      })),
      hint: 'Its quotes expire at midnight here',
    },
    countersigner: {
      label: 'Countersigned by',
      kind: 'choice',
      schema: countersignerSchema.default('NOBODY'),
      options: optionsOf(COUNTERSIGNER_LABELS),
      hint: 'An order that a buyer signs through a link is booked only after someone in this role has signed it too',
    },
    is_active,
  },
});

export const paymentTerms = defineReferenceTable({
  ...CONFIGURATION,
  noun: 'payment term',
  plural: 'payment terms',
  columns: {
    days: { label: 'Days', kind: 'whole', isKey: true, schema: z.int().min(0).max(365, 'Enter at most 365.') },
    name,
    is_active,
  },
});

export const slas = defineReferenceTable({
  ...CONFIGURATION,
  noun: 'SLA',
  plural: 'SLAs',
  columns: { id: code('Code', 'The value that the CRM mapping gives'), name, is_active },
});

const familySchema = z
  .string()
  .trim()
  .regex(/^[a-z][a-z0-9_]{0,59}$/, 'Use lower-case letters, digits and underscores, starting with a letter.')
  .refine((family) => !(family in BUILT_IN_FAMILY_LABELS), 'This family is built in. Choose another name.');

export const lookups = defineReferenceTable({
  ...CONFIGURATION,
  noun: 'lookup',
  plural: 'lookups',
  columns: {
    family: { ...code('Family', 'Choices with the same family make one list'), schema: familySchema },
    value: code('Value', 'What is stored on the quote'),
    label: { ...name, label: 'Label' },
    position: {
      label: 'Position',
      kind: 'whole',
      schema: z.int().min(0).max(9999, 'Enter at most 9999.'),
      hint: 'Lower comes first',
    },
    is_active,
  },
});
