import * as z from 'zod';
import { defineOperation, noOutput } from '../../foundation/api/operation.ts';
import { byId, dateSchema, idSchema, percentSchema, reasonSchema } from '../../foundation/api/schemas.ts';
import { seenQuoteSchema } from '../../quote/operations.ts';
import { quoteSchema } from '../../quote/quote.ts';
import { MAX_MONTHS, PRORATIONS } from '../../reference/pricing/model/types.ts';
import { bridgeSchema } from './bridge.ts';
import { contractQuoteSchema, contractSchema, contractWithLinesSchema } from './contract.ts';
import { usageSchema } from './true-up.ts';

export const CONTRACTS_PER_PAGE = 50;
export const contractViewSchema = z.enum(['30', '60', '90', '120', 'overdue', 'all']);
export type ContractView = z.infer<typeof contractViewSchema>;

export const listContracts = defineOperation({
  name: 'list-contracts',
  summary: 'Contracts that end within so many days, that ended without a renewal, or all. Soonest first.',
  permission: 'work_renewals',
  input: z.object({
    view: contractViewSchema.default('120'),
    text: z.string().trim().max(200).default(''),
    is_mine: z.boolean().default(false),
    page: z.int().min(0).max(100_000).default(0),
  }),
  output: z.object({
    today: z.string(),
    contracts: z.array(contractSchema),
    views: z.record(contractViewSchema, z.object({ count: z.number(), recurring_usd: z.string() })),
  }),
});

export const getAccountContracts = defineOperation({
  name: 'get-account-contracts',
  summary: "An account's contracts, with their entitlements by year and the quotes that concern them.",
  permission: 'see_internal_details',
  input: z.object({ account_id: z.string().min(1).max(40) }),
  output: z.object({
    today: z.string(),
    account_name: z.string(),
    contracts: z.array(contractWithLinesSchema),
    quotes: z.array(contractQuoteSchema),
  }),
});

export const getContract = defineOperation({
  name: 'get-contract',
  summary: 'A contract with its entitlements by year.',
  permission: 'see_internal_details',
  input: byId,
  output: contractWithLinesSchema,
});

export const updateContract = defineOperation({
  name: 'update-contract',
  summary: "Sets a contract's owner, why it will not renew and, for deal desk, the cap on its renewal uplift.",
  permission: 'work_renewals',
  input: byId.extend({
    version: z.int(),
    owner_id: idSchema,
    uplift_cap_pct: percentSchema.nullable(),
    non_renewal_reason: reasonSchema.nullable(),
  }),
  output: contractSchema,
});

export const removeContract = defineOperation({
  name: 'remove-contract',
  summary: 'Removes an imported contract on which no quote builds, so that it can be imported again.',
  permission: 'run_deal_desk',
  input: byId.extend({ reason: reasonSchema }),
  output: noOutput,
});

const raisedQuoteSchema = z.object({
  /** Repeating it raises nothing more. */
  quote_id: idSchema.optional(),
  /** One of the account's. Without it, an opportunity is created in the CRM. */
  opportunity_id: z.string().min(1).max(40).optional(),
});
export type RaisedQuote = z.infer<typeof raisedQuoteSchema>;

const scopeSchema = z.object({
  contract_ids: z.array(idSchema).min(1, 'Choose a contract.').max(50),
  /** A co-term's common end. Contracts that end on different days need one. */
  end_date: dateSchema.optional(),
  months: z.int().min(1).max(MAX_MONTHS).default(12),
});
export type RenewalScope = z.infer<typeof scopeSchema>;

export const raiseRenewal = defineOperation({
  name: 'raise-renewal',
  summary: 'Drafts the renewal of contracts of one account: for `months`, or as a co-term up to `end_date`.',
  permission: 'work_renewals',
  input: raisedQuoteSchema.extend(scopeSchema.shape),
  output: quoteSchema,
});

export const setRenewalScope = defineOperation({
  name: 'set-renewal-scope',
  summary: "Chooses a draft renewal's contracts and term. Edits stay; `restores` brings back lines that were removed.",
  permission: 'see_internal_details',
  input: seenQuoteSchema.extend({ ...scopeSchema.shape, restores: z.boolean().default(false) }),
  output: quoteSchema,
});

export const getRenewal = defineOperation({
  name: 'get-renewal',
  summary: "The contracts that a quote renews, the account's others, and the bridge from old to new recurring revenue.",
  permission: 'see_internal_details',
  input: byId,
  output: z.object({
    today: z.string(),
    close_date: z.string().nullable(),
    end_date: z.string(),
    /** Null when the quote has an end date instead. */
    months: z.int().nullable(),
    proration: z.enum(PRORATIONS),
    contracts: z.array(contractSchema.extend({ is_chosen: z.boolean(), uplift_pct: z.string() })),
    bridge: bridgeSchema,
    /** Contract lines that are not on the quote, that renew under another SKU, or whose SKU is retired. */
    notes: z.array(z.object({ kind: z.enum(['dropped', 'replaced', 'retired']), text: z.string() })),
    lines: z.array(
      z.object({
        id: z.string(),
        contract_number: z.string(),
        sku: z.string(),
        quantity: z.number(),
        start_date: z.string(),
        end_date: z.string(),
        /** Each period's share of a year. */
        prorations: z.array(z.string()),
        net: z.string(),
      }),
    ),
  }),
});

export const raiseMidTermQuote = defineOperation({
  name: 'raise-mid-term-quote',
  summary: 'Drafts an upsell or cross-sell that ends with a contract, and is added to it when booked.',
  permission: 'create_quote',
  input: raisedQuoteSchema.extend({ contract_id: idSchema, deal_type: z.enum(['U', 'C']), start_date: dateSchema }),
  output: quoteSchema,
});

const measurementSchema = usageSchema.extend({ contract_id: idSchema });

export const previewTrueUp = defineOperation({
  name: 'preview-true-up',
  summary: 'Compares measured usage with what a contract grants, for the rest of its term.',
  permission: 'work_renewals',
  input: measurementSchema,
  output: z.object({
    stretches: z.array(
      z.object({
        sku: z.string(),
        year: z.int(),
        start_date: z.string(),
        end_date: z.string(),
        entitled: z.number(),
        shortfall: z.number(),
        unit_price: z.string(),
        net: z.string(),
      }),
    ),
    net: z.string(),
  }),
});

export const raiseTrueUp = defineOperation({
  name: 'raise-true-up',
  summary: 'Drafts a quote for usage above the entitlements. Refused when there is none.',
  permission: 'work_renewals',
  input: measurementSchema.extend(raisedQuoteSchema.shape),
  output: quoteSchema,
});
