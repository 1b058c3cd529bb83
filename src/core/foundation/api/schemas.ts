import * as z from 'zod';
import { isCurrency } from '../money/currencies.ts';
import { readEmailAddresses, withAsciiDomain } from '../text/email-addresses.ts';
import { isIsoDate } from '../time/dates.ts';
import { plainMessage } from './plain-messages.ts';

// Sets the default messages of every schema. A schema's own message takes precedence.
z.config({ customError: plainMessage });

/** In lower case, as the database gives it back, so that ids compare as text. */
export const idSchema = z.uuid().toLowerCase();
export const byId = z.object({ id: idSchema });

/** One line of required text. */
export const MAX_NAME_LENGTH = 200;
export const nameSchema = z
  .string()
  .trim()
  .min(1, 'Please enter a value.')
  .max(MAX_NAME_LENGTH, `Use at most ${MAX_NAME_LENGTH} characters.`);
export const noteSchema = z.string().trim().max(4000, 'Use at most 4,000 characters.');
export const reasonSchema = noteSchema.min(1, 'Please give a reason.');
export const NOT_AN_EMAIL = 'Please enter a valid email address.';
const MAX_RECIPIENTS = 10;

const typedAddresses = z
  .string()
  .max(3000, { abort: true })
  .refine((text) => readEmailAddresses(text) !== null, { message: NOT_AN_EMAIL, abort: true });

export const emailSchema = typedAddresses
  .refine((text) => readEmailAddresses(text)?.length === 1, 'Enter only one email address.')
  .overwrite((text) => readEmailAddresses(text)?.[0] ?? text);

/** The address that a user signs in with. */
export const userEmailSchema = emailSchema.overwrite(withAsciiDomain);

/** One or more addresses in one text. */
export const emailListSchema = typedAddresses
  .transform((text) => readEmailAddresses(text) ?? [])
  .refine((addresses) => addresses.length <= MAX_RECIPIENTS, `Enter at most ${MAX_RECIPIENTS} addresses.`);

export const dateSchema = z.string().refine(isIsoDate, {
  // An empty date comes from a form, which takes dates in other formats too.
  error: ({ input }) => (input === '' ? 'Please enter a date.' : 'Enter a date that exists, as YYYY-MM-DD.'),
});
/** An instant, as ISO 8601 in UTC. */
export const instantSchema = z.iso.datetime();

export const currencySchema = z.string().refine(isCurrency, 'Choose an ISO 4217 currency.');
export const moneySchema = z.string().regex(/^\d{1,15}(\.\d{1,4})?$/, 'Enter zero or more, with at most 4 decimals.');
export const percentSchema = z
  .string()
  .regex(/^(100(\.0{1,4})?|\d{1,2}(\.\d{1,4})?)$/, 'Enter a percentage from 0 to 100, with at most 4 decimals.');

export const optionSchema = z.object({ value: z.string(), label: z.string() });
export type Option = z.infer<typeof optionSchema>;

/** The choices of a table of labels, in its order. */
export function optionsOf(labels: Readonly<Record<string, string>>): Option[] {
  return Object.entries(labels).map(([value, label]) => ({ value, label }));
}

/** A schema for the keys of a table of labels. */
export function keysOf<Key extends string>(labels: Readonly<Record<Key, unknown>>): z.ZodEnum<{ [K in Key]: K }> {
  return z.enum(Object.keys(labels) as [Key, ...Key[]]);
}

const textOrNull = z.string().max(300).nullable();
export const addressSchema = z.object({
  street: textOrNull,
  city: textOrNull,
  state: textOrNull,
  postal_code: textOrNull,
  country: textOrNull,
});
export type Address = z.infer<typeof addressSchema>;
