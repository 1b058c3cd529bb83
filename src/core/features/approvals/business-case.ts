import * as z from 'zod';
import { defineOperation } from '../../foundation/api/operation.ts';
import { idSchema, optionSchema } from '../../foundation/api/schemas.ts';
import { formatMoney, formatPercent } from '../../foundation/money/format.ts';
import { formatCount } from '../../foundation/text/words.ts';
import { formatDate } from '../../foundation/time/format.ts';
import { givenCaseSchema } from '../../quote/operations.ts';

/** The list of the settings from which a seller chooses the reason. */
export const REASON_FAMILY = 'business_case_reason';

/** As it was submitted, with the label that its reason had then. */
export const businessCaseSchema = z.object({
  reason: z.string(),
  reason_label: z.string(),
  competitor: z.string(),
  note: z.string(),
});
export type BusinessCase = z.infer<typeof businessCaseSchema>;

const caseFormSchema = z.object({
  /** Whether a submission would need a decision, margin rules aside. A partner's user is also asked for any discount. */
  is_asked: z.boolean(),
  is_required: z.boolean(),
  reasons: z.array(optionSchema),
  /** What was given with the quote's last submission. A partner's user gets only what they gave themselves. */
  earlier: givenCaseSchema.nullable(),
});
export type BusinessCaseForm = z.infer<typeof caseFormSchema>;

export const getBusinessCaseForm = defineOperation({
  name: 'get-business-case-form',
  summary: 'Whether submitting a draft asks for a business case, and the reasons to choose from.',
  permission: 'see_quotes',
  input: z.object({ quote_id: idSchema }),
  output: caseFormSchema,
});

const backgroundSchema = z.object({
  net: z.string(),
  /** Null for a draft. */
  annual_value: z.string().nullable(),
  currency_code: z.string(),
  close_date: z.string().nullable(),
  /** The first few of the products that the account owns today, and how many there are in all. */
  holdings: z.array(z.object({ name: z.string(), quantity: z.number() })),
  holding_count: z.number(),
  /** The account's latest accepted deals. */
  earlier_deals: z.array(
    z.object({ accepted_on: z.string(), discount_pct: z.string(), net: z.string(), currency_code: z.string() }),
  ),
});
export type DealBackground = z.infer<typeof backgroundSchema>;

export const getDealBackground = defineOperation({
  name: 'get-deal-background',
  summary: "A quote's value and close date, with what its account owns and the discounts that it was given before.",
  permission: 'see_internal_details',
  input: z.object({ quote_id: idSchema }),
  output: backgroundSchema,
});

function holdingsInWords({ holdings, holding_count }: DealBackground): string {
  const named = holdings.map(({ name, quantity }) => `${formatCount(quantity)} × ${name}`);
  const more = holding_count - named.length;
  return (more > 0 ? [...named, `and ${formatCount(more)} more`] : named).join('\n') || 'Nothing yet';
}

function earlierDealsInWords({ earlier_deals }: DealBackground): string {
  const deals = earlier_deals.map(
    ({ discount_pct, net, currency_code, accepted_on }) =>
      `${formatPercent(discount_pct)} on ${formatMoney(net, currency_code)}, ${formatDate(accepted_on)}`,
  );
  return deals.join('\n') || 'No earlier deal';
}

type Labelled = [label: string, text: string];

export function caseInWords(given: BusinessCase | null): Labelled[] {
  const parts: Labelled[] = [
    ['Reason', given?.reason_label ?? 'None given'],
    ['Competitor', given?.competitor ?? ''],
    ['Seller’s note', given?.note ?? ''],
  ];
  return parts.filter(([, text]) => text !== '');
}

/** The decision page and its mail both show these. */
export function backgroundInWords(background: DealBackground): Labelled[] {
  const { net, annual_value, currency_code, close_date } = background;
  const yearly =
    annual_value && annual_value !== net && ` (${formatMoney(annual_value, currency_code)} a year recurring)`;
  return [
    ['Value', `${formatMoney(net, currency_code)}${yearly || ''}`],
    ['Close date', close_date ? formatDate(close_date) : 'Not set'],
    ['The account owns', holdingsInWords(background)],
    ['Given before', earlierDealsInWords(background)],
  ];
}
