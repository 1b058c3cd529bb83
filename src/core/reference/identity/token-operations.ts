import * as z from 'zod';
import { defineOperation, noInput, noOutput } from '../../foundation/api/operation.ts';
import { byId, idSchema, nameSchema } from '../../foundation/api/schemas.ts';

const apiTokenSchema = z.object({
  id: idSchema,
  name: z.string(),
  created_at: z.string(),
  expires_at: z.string(),
  last_used_at: z.string().nullable(),
  is_expired: z.boolean(),
});
export type ApiToken = z.infer<typeof apiTokenSchema>;

export const listApiTokens = defineOperation({
  name: 'list-api-tokens',
  summary: "The user's personal API tokens, without their secrets.",
  permission: 'signed_in',
  input: noInput,
  output: z.array(apiTokenSchema),
});

export const createApiToken = defineOperation({
  name: 'create-api-token',
  summary: 'Makes a personal API token. Its secret is returned only once.',
  permission: 'signed_in',
  input: z.object({ name: nameSchema, valid_days: z.int().min(1).max(365).default(90) }),
  output: z.object({ id: idSchema, token: z.string() }),
});

export const revokeApiToken = defineOperation({
  name: 'revoke-api-token',
  summary: "Revokes one of the user's personal API tokens.",
  permission: 'signed_in',
  input: byId,
  output: noOutput,
});
