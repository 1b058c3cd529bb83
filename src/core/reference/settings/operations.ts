import * as z from 'zod';
import { defineOperation, fileSchema, noInput, noOutput } from '../../foundation/api/operation.ts';
import { dateSchema, keysOf } from '../../foundation/api/schemas.ts';
import { auditEntrySchema } from '../../foundation/audit/event.ts';
import { appSettingsSchema } from './app-settings.ts';
import { AUDIT_AREAS } from './audit-areas.ts';
import { SETTING_COLUMNS } from './setting-columns.ts';

const ADMIN = { gateway: 'admin', permission: 'manage_settings' } as const;
const entitySchema = z.object({ id: z.string().max(100) });

export const getAppSettings = defineOperation({
  ...ADMIN,
  name: 'get-app-settings',
  summary: 'The application settings, with their version',
  input: noInput,
  output: appSettingsSchema.extend({ version: z.int() }),
});

export const saveAppSettings = defineOperation({
  ...ADMIN,
  name: 'save-app-settings',
  summary: 'Change the settings that are named, and leave the others',
  input: z.strictObject({
    ...Object.fromEntries(Object.entries(SETTING_COLUMNS).map(([name, { schema }]) => [name, schema.optional()])),
    version: z.int(),
  }),
  output: noOutput,
});

export const LOGO_LIMIT_KB = 512;

export const setEntityLogo = defineOperation({
  ...ADMIN,
  name: 'set-entity-logo',
  summary: "Upload the PNG or JPEG that heads a contracting entity's documents",
  body: 'upload',
  input: entitySchema.extend({ file: fileSchema }),
  output: noOutput,
});

export const removeEntityLogo = defineOperation({
  ...ADMIN,
  name: 'remove-entity-logo',
  summary: "Remove a contracting entity's logo. Issued quotes keep theirs",
  input: entitySchema,
  output: noOutput,
});

export const getEntityLogo = defineOperation({
  ...ADMIN,
  name: 'get-entity-logo',
  summary: "A contracting entity's logo, as a data address",
  input: entitySchema,
  output: z.object({ data_url: z.string().nullable() }),
});

export const AUDIT_PAGE_SIZE = 50;

export const searchAuditTrail = defineOperation({
  name: 'search-audit-trail',
  gateway: 'admin',
  summary: 'Changes to the set-up, newest first, in the areas that the user administers',
  permission: 'signed_in',
  input: z.object({
    /** Each word must be in the entry or in its author's name. */
    text: z.string().max(200).default(''),
    area: keysOf(AUDIT_AREAS).optional(),
    from: dateSchema.optional(),
    to: dateSchema.optional(),
    page: z.int().min(0).max(100_000).default(0),
  }),
  output: z.object({ entries: z.array(auditEntrySchema), has_more: z.boolean() }),
});
