import * as z from 'zod';
import { defineOperation, noOutput } from '../../foundation/api/operation.ts';
import { byId, dateSchema, idSchema, percentSchema, reasonSchema } from '../../foundation/api/schemas.ts';
import { seenQuoteSchema } from '../../quote/operations.ts';
import { quoteSchema } from '../../quote/quote.ts';
import { MAX_MONTHS, PRORATIONS } from '../../reference/pricing/model/types.ts';
import { bridgeSchema } from './bridge.ts';
import {
  contractLineSchema,
  contractQuoteSchema,
  contractSchema,
  contractWithLinesSchema,
  holdingSchema,
} from './contract.ts';
import { usageSchema } from './true-up.ts';

export const CONTRACTS_PER_PAGE = 50;
export const LINES_PER_PAGE = 25;
const pageSchema = z.int().min(0).max(100_000).default(0);
const byAccount = z.object({ account_id: z.string().min(1).max(40) });

export const contractViewSchema = z.enum(['30', '60', '90', '120', 'overdue', 'all']);
export type ContractView = z.infer<typeof contractViewSchema>;

const viewSummarySchema = z.object({
  /** The rows of the view's list. */
  count: z.number(),
  /** Those of them that have been renewed in full, and so live on as their successors. */
  renewed_count: z.number(),
  /** A year's net of the view's contracts, without what has passed to a successor. */
  recurring_usd: z.string(),
  /** The contracts that still need work, and a year's net of what they have to renew. */
  open_count: z.number(),
  open_usd: z.string(),
});
export type ViewSummary = z.infer<typeof viewSummarySchema>;

export const listContracts = defineOperation({
  name: 'list-contracts',
  summary:
    'Contracts that end within so many days, that ended without a renewal, or all. Open ones first, then by their end.',
  permission: 'work_renewals',
  input: z.object({
    view: contractViewSchema.default('120'),
    text: z.string().trim().max(200).default(''),
    is_mine: z.boolean().default(false),
    page: pageSchema,
  }),
  output: z.object({
    today: z.string(),
    contracts: z.array(contractSchema),
    views: z.record(contractViewSchema, viewSummarySchema),
  }),
});

const accountOverviewSchema = z.object({
  today: z.string(),
  account_name: z.string(),
  contracts: z.array(contractSchema),
  quotes: z.array(contractQuoteSchema),
});
export type AccountOverview = z.infer<typeof accountOverviewSchema>;

export const getAccountOverview = defineOperation({
  name: 'get-account-overview',
  summary: "An account's contracts, without their lines, and the quotes that concern them.",
  permission: 'see_internal_details',
  input: byAccount,
  output: accountOverviewSchema,
});

export const listHoldings = defineOperation({
  name: 'list-holdings',
  summary: 'What an account owns on a day, by SKU, a page at a time.',
  permission: 'see_internal_details',
  input: byAccount.extend({
    on: dateSchema,
    /** Counts only this contract's SKUs, and only what the account's other contracts hold of them. */
    beside_contract_id: idSchema.optional(),
    page: pageSchema,
    page_size: z.int().min(1).max(1000).default(LINES_PER_PAGE),
  }),
  output: z.object({ holdings: z.array(holdingSchema), count: z.number() }),
});

export const listContractLines = defineOperation({
  name: 'list-contract-lines',
  summary: "A contract's lines with their entitlements by year, a page at a time.",
  permission: 'see_internal_details',
  input: byId.extend({ page: pageSchema }),
  output: z.object({ lines: z.array(contractLineSchema), count: z.number() }),
});

export const getAccountContracts = defineOperation({
  name: 'get-account-contracts',
  summary: "An account's contracts, with their entitlements by year and the quotes that concern them.",
  permission: 'see_internal_details',
  input: byAccount,
  output: accountOverviewSchema.extend({ contracts: z.array(contractWithLinesSchema) }),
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

export const raisedQuoteSchema = z.object({
  /** Repeating a request with the same id does not create a second quote. */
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
  summary:
    'Drafts the renewal of contracts of one account: for `months`, or as a co-term up to `end_date`. What is left of a renewed contract runs to the end of its successor.',
  permission: 'work_renewals',
  input: raisedQuoteSchema.extend({
    ...scopeSchema.shape,
    /** The contract through whose partners the renewal is sold. Without it, the one that ends first. */
    channel_contract_id: idSchema.optional(),
  }),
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
    /** The number of the successor that the quote's lines will join, when it renews what an earlier renewal missed. */
    joins: z.string().nullable(),
    bridge: bridgeSchema,
    /** Lines that were dropped or were added to the contract too late, retired SKUs, and contracts that gain a partner. */
    notes: z.array(
      z.object({ kind: z.enum(['dropped', 'late', 'reduced', 'replaced', 'retired', 'channel']), text: z.string() }),
    ),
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
