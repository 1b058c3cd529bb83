import * as z from 'zod';
import { defineOperation, noInput, noOutput } from '../../foundation/api/operation.ts';
import { idSchema, optionSchema } from '../../foundation/api/schemas.ts';
import { opportunitySchema } from '../../reference/opportunities/opportunity.ts';
import { formFieldSchema, givenMappingSchema, mappingSchema } from './mapping.ts';
import { crmIdSchema, searchTextSchema } from './operations.ts';
import { syncSchema } from './sync-operations.ts';

const ADMIN = { gateway: 'sfdc', permission: 'manage_settings' } as const;
const byText = z.object({ text: searchTextSchema });

export const getCrmConnection = defineOperation({
  ...ADMIN,
  name: 'get-crm-connection',
  summary:
    'The connection’s settings, and the API calls of the last 30 days. Of a secret it says only whether it is set.',
  method: 'GET',
  input: noInput,
  output: z.object({
    my_domain: z.string().nullable(),
    org_id: z.string().nullable(),
    canvas_url: z.string(),
    embed_origins: z.array(z.string()),
    has_client_credentials: z.boolean(),
    has_consumer_secret: z.boolean(),
    usage: z.array(
      z.object({
        day: z.string(),
        calls: z.number(),
        org_used: z.number().nullable(),
        org_limit: z.number().nullable(),
      }),
    ),
  }),
});

const diagnosisSchema = z.object({
  step: z.string(),
  outcome: z.enum(['passed', 'warning', 'failed', 'skipped']),
  finding: z.string(),
  details: z.array(z.string()).optional(),
});
export type Diagnosis = z.infer<typeof diagnosisSchema>;

export const testCrmConnection = defineOperation({
  ...ADMIN,
  name: 'test-crm-connection',
  summary:
    'Tries each step of the connection, with a real read and a write that is rolled back, and says what it found.',
  input: noInput,
  output: z.array(diagnosisSchema),
});

export const getCrmMapping = defineOperation({
  ...ADMIN,
  name: 'get-crm-mapping',
  summary: 'The field mapping and value maps, with what they may map onto.',
  input: noInput,
  output: z.object({
    version: z.int(),
    mapping: mappingSchema,
    entities: z.array(optionSchema),
    slas: z.array(optionSchema),
    partner_types: z.array(optionSchema),
    form_fields: z.array(formFieldSchema),
  }),
});

const crmFieldSchema = z.object({
  path: z.string(),
  label: z.string(),
  type: z.string(),
  updateable: z.boolean(),
  values: z.array(z.string()),
  /** The object that a lookup refers to. */
  refers_to: z.string().optional(),
});
export type CrmField = z.infer<typeof crmFieldSchema>;

export const listCrmFields = defineOperation({
  ...ADMIN,
  name: 'list-crm-fields',
  summary: 'The fields of an opportunity and of the records that it looks up, as the org describes them.',
  input: noInput,
  output: z.array(crmFieldSchema),
});

const stageSchema = z.object({ value: z.string(), is_closed: z.boolean(), is_won: z.boolean() });
export type Stage = z.infer<typeof stageSchema>;

const orgOutlineSchema = z.object({
  line_fields: z.array(crmFieldSchema),
  stages: z.array(stageSchema),
  record_types: z.array(
    optionSchema.extend({ is_available: z.boolean(), is_default: z.boolean(), stages: z.array(stageSchema) }),
  ),
});
export type OrgOutline = z.infer<typeof orgOutlineSchema>;

export const outlineCrmOrg = defineOperation({
  ...ADMIN,
  name: 'outline-crm-org',
  summary: 'The fields of an opportunity product, and the opportunity’s stages and record types.',
  input: noInput,
  output: orgOutlineSchema,
});

export const proposeCrmMapping = defineOperation({
  ...ADMIN,
  name: 'propose-crm-mapping',
  summary: 'The saved mapping, fitted to what the org describes. Nothing is stored: to confirm it, save it.',
  input: noInput,
  output: z.object({ version: z.int(), mapping: mappingSchema }),
});

export const saveCrmMapping = defineOperation({
  ...ADMIN,
  name: 'save-crm-mapping',
  summary: 'Replaces the mapping. Each field that changes must exist in the org, with a type that suits.',
  input: z.object({ version: z.int(), mapping: givenMappingSchema }),
  output: z.object({ version: z.int() }),
});

export const findCrmOpportunities = defineOperation({
  ...ADMIN,
  name: 'find-crm-opportunities',
  summary: 'Searches Salesforce itself for opportunities, by name or id.',
  input: byText,
  output: z.array(optionSchema),
});

export const previewCrmMapping = defineOperation({
  ...ADMIN,
  name: 'preview-crm-mapping',
  summary: 'Maps an opportunity with the given mapping and with the saved one. Nothing is stored.',
  input: z.object({ opportunity_id: crmIdSchema, mapping: givenMappingSchema }),
  output: z.object({
    given: opportunitySchema.pick({ fields: true, sources: true, questions: true }),
    saved: opportunitySchema.pick({ fields: true }),
  }),
});

const crmUserSchema = z.object({
  id: z.string(),
  name: z.string(),
  email: z.string().nullable(),
  last_launch_at: z.string().nullable(),
  user_name: z.string().nullable(),
  user_email: z.string().nullable(),
});
export type CrmUserRow = z.infer<typeof crmUserSchema>;

export const listCrmUsers = defineOperation({
  ...ADMIN,
  name: 'list-crm-users',
  summary: 'Salesforce users who are linked or have tried to open Headroom. Those without a link come first.',
  input: noInput,
  output: z.array(crmUserSchema),
});

export const findCrmUsers = defineOperation({
  ...ADMIN,
  name: 'find-crm-users',
  summary: 'Searches Salesforce itself for active users.',
  input: byText,
  output: z.array(optionSchema),
});

export const findLinkableUsers = defineOperation({
  ...ADMIN,
  name: 'find-linkable-users',
  summary: 'Active Headroom users whom no Salesforce user is linked to.',
  input: byText,
  output: z.array(optionSchema),
});

export const linkCrmUser = defineOperation({
  ...ADMIN,
  name: 'link-crm-user',
  summary:
    'Lets a Salesforce user open a Headroom account. Unless it is a seller’s account or your own, this also needs the user admin role.',
  input: z.object({
    crm_user_id: z.string('Choose a Salesforce user.').pipe(crmIdSchema),
    user_id: z.string('Choose a user.').pipe(idSchema),
  }),
  output: noOutput,
});

export const unlinkCrmUser = defineOperation({
  ...ADMIN,
  name: 'unlink-crm-user',
  summary: 'Removes a link and ends that user’s sessions. Only an admin can link the Salesforce user again.',
  input: z.object({ crm_user_id: crmIdSchema }),
  output: noOutput,
});

export const SYNCS_PER_PAGE = 50;

const loggedSyncSchema = syncSchema.extend({
  opportunity_name: z.string(),
  opportunity_url: z.string().nullable(),
  quote_number: z.string().nullable(),
  cause: z.string(),
  attempts: z.int(),
  requested_by: z.string().nullable(),
  requested_at: z.string(),
  /** False once a later sync has taken its place. */
  is_latest: z.boolean(),
});
export type LoggedSync = z.infer<typeof loggedSyncSchema>;

export const listCrmSyncs = defineOperation({
  ...ADMIN,
  name: 'list-crm-syncs',
  summary: 'The sync log, newest first.',
  input: byText.extend({ only_troubled: z.boolean().default(false), page: z.int().min(0).max(100_000).default(0) }),
  output: z.object({ rows: z.array(loggedSyncSchema), has_more: z.boolean(), troubled_count: z.int() }),
});

export const retryCrmSync = defineOperation({
  ...ADMIN,
  name: 'retry-crm-sync',
  summary: 'Syncs that entry’s opportunity again, now.',
  input: z.object({ id: z.int() }),
  output: noOutput,
});
