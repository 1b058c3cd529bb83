import * as z from 'zod';
import { defineOperation, noInput, noOutput } from '../../../foundation/api/operation.ts';
import { byId, idSchema, nameSchema } from '../../../foundation/api/schemas.ts';
import { readEmailAddresses, withAsciiDomain } from '../../../foundation/text/email-addresses.ts';

export const SCIM_PATH = '/scim/v2';
export const DEFAULT_SCOPES = 'openid email profile';

const isDomain = (domain: string): boolean => readEmailAddresses(`someone@${domain}`)?.[0] === `someone@${domain}`;

const domainsSchema = z
  .array(nameSchema.overwrite((domain) => withAsciiDomain(`@${domain.replace(/^@/, '')}`).slice(1)))
  .min(1, 'Enter at least one domain.')
  .max(100)
  .refine((domains) => domains.every(isDomain), 'Enter domains such as example.com.');

const clientSecretSchema = z.string().trim().min(1, 'Please enter the client secret.').max(2000);

const providerFieldsSchema = z.object({
  name: nameSchema,
  /** The URL of the discovery document is also accepted, since that is what Entra ID shows. */
  issuer: z
    .url({ protocol: /^https?$/, error: 'Enter an https address.' })
    .max(500)
    .overwrite((url) => url.replace(/\/\.well-known\/.*/, '')),
  client_id: nameSchema,
  scopes: nameSchema
    .refine((scopes) => scopes.split(/\s+/).includes('openid'), 'Separate the scopes with spaces, and include openid.')
    .default(DEFAULT_SCOPES),
  groups_claim: nameSchema.default('groups'),
  /** The provider is trusted only for email addresses in these domains. */
  domains: domainsSchema,
  is_enabled: z.boolean().default(true),
  /** Its domains' users, except root admins, may use neither a password nor Google. */
  is_required: z.boolean().default(false),
  creates_users: z.boolean().default(false),
  admits_root_admins: z.boolean().default(false),
});
export type ProviderFields = z.infer<typeof providerFieldsSchema>;

const providerSchema = providerFieldsSchema.extend({
  id: idSchema,
  version: z.int(),
  last_sign_in_at: z.string().nullable(),
  has_scim_token: z.boolean(),
  scim_used_at: z.string().nullable(),
});
export type SignInProvider = z.infer<typeof providerSchema>;

const forItAdmins = { gateway: 'admin', permission: 'manage_settings' } as const;

export const listSignInProviders = defineOperation({
  ...forItAdmins,
  name: 'list-sign-in-providers',
  summary: 'The OpenID Connect providers, without their secrets, and the addresses to give them.',
  input: noInput,
  output: z.object({ providers: z.array(providerSchema), redirect_url: z.string(), scim_url: z.string() }),
});

export const createSignInProvider = defineOperation({
  ...forItAdmins,
  name: 'create-sign-in-provider',
  summary: 'Adds an OpenID Connect provider.',
  input: providerFieldsSchema.extend({ client_secret: clientSecretSchema }),
  output: byId,
});

export const updateSignInProvider = defineOperation({
  ...forItAdmins,
  name: 'update-sign-in-provider',
  summary: "Replaces a provider's settings. Without a client secret, it keeps the one that it has.",
  input: providerFieldsSchema.extend({
    id: idSchema,
    version: z.int32(),
    client_secret: clientSecretSchema.optional(),
  }),
  output: noOutput,
});

export const checkSignInProvider = defineOperation({
  ...forItAdmins,
  name: 'check-sign-in-provider',
  summary: "Reads a provider's discovery document, and says what is wrong if it cannot.",
  input: byId,
  output: noOutput,
});

export const deleteSignInProvider = defineOperation({
  ...forItAdmins,
  name: 'delete-sign-in-provider',
  summary: 'Deletes a provider with its groups. Its users stay, and keep their roles.',
  input: byId,
  output: noOutput,
});

export const createScimToken = defineOperation({
  ...forItAdmins,
  name: 'create-scim-token',
  summary: "Makes the provider's SCIM token, in place of any earlier one. It is shown only once.",
  input: byId,
  output: z.object({ token: z.string() }),
});

export const revokeScimToken = defineOperation({
  ...forItAdmins,
  name: 'revoke-scim-token',
  summary: "Stops a provider's provisioning.",
  input: byId,
  output: noOutput,
});
