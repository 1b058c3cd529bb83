import * as z from 'zod';
import { fieldValuesSchema } from '../quote-fields/fields.ts';

const channelTermsSchema = z.object({ fields: fieldValuesSchema, sources: z.record(z.string(), z.string()) });
export type ChannelTerms = z.infer<typeof channelTermsSchema>;

/** An opportunity as it is mirrored locally, already mapped onto quote fields. */
export const opportunitySchema = z.object({
  /** The CRM's 18-character id. */
  id: z.string(),
  name: z.string(),
  stage: z.string().nullable(),
  close_date: z.string().nullable(),
  region: z.string().nullable(),
  /** Set while the region is a seller's answer, because the CRM names none that is known. */
  chosen_region: z.string().nullish(),
  account_id: z.string(),
  account_name: z.string(),
  partner_account_id: z.string().nullable(),
  distributor_account_id: z.string().nullable(),
  fields: fieldValuesSchema,
  /** For each field, where its value came from, in words. */
  sources: z.record(z.string(), z.string()),
  /** For each field that could not be mapped without guessing, what to ask the seller. */
  questions: z.record(z.string(), z.string()),
  /** For each channel that the opportunity allows, the payment term and SLA of the party that we would invoice. */
  channel_terms: z.record(z.string(), channelTermsSchema),
  synced_at: z.string(),
});
export type Opportunity = z.infer<typeof opportunitySchema>;

/** The opportunity with the payment term and the SLA of the given channel, which may differ from its own. */
export function withTermsOf<Mapped extends Pick<Opportunity, 'fields' | 'sources' | 'channel_terms'>>(
  opportunity: Mapped,
  channel: unknown,
): Mapped {
  const terms = channel !== opportunity.fields.sales_channel && opportunity.channel_terms[String(channel)];
  return terms ? { ...opportunity, ...takingTerms(opportunity, terms) } : opportunity;
}

/** Values and their sources, with these terms in place of the ones that they had. */
export function takingTerms({ fields, sources }: ChannelTerms, terms: ChannelTerms): ChannelTerms {
  const otherSources = Object.entries(sources).filter(([name]) => !(name in terms.fields));
  return { fields: { ...fields, ...terms.fields }, sources: { ...Object.fromEntries(otherSources), ...terms.sources } };
}
