import * as z from 'zod';
import { nameSchema } from '../../../../core/foundation/api/schemas.ts';

// The attributes that Headroom keeps. Providers send many more, which are dropped.

const textSchema = z
  .string()
  .trim()
  .max(300)
  .nullish()
  .transform((text) => text || undefined);

/** Entra ID sends "True" and "False". */
const flagSchema = z.union([z.boolean(), z.stringbool()]);

export const emailsSchema = z
  .array(z.object({ value: textSchema, type: textSchema, primary: flagSchema.optional() }))
  .max(20);

export const userSchema = z.object({
  userName: z.string().trim().min(1).max(300),
  externalId: textSchema,
  displayName: textSchema,
  name: z.object({ formatted: textSchema, givenName: textSchema, familyName: textSchema }).nullish(),
  emails: emailsSchema.nullish(),
  active: flagSchema.optional(),
});
export type ScimUser = z.infer<typeof userSchema>;

/** Stored as it was sent, since a provider compares what it reads back. */
export type Profile = Omit<ScimUser, 'active'>;

export const membersSchema = z.array(z.object({ value: z.string().toLowerCase() }));

export const groupSchema = z.object({
  displayName: nameSchema,
  externalId: textSchema,
  members: membersSchema.nullish(),
});
export type ScimGroup = z.infer<typeof groupSchema>;
