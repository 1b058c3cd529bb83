import * as z from 'zod';
import { billingSchedule } from '../reference/pricing/billing-schedule.ts';
import { invoiceSchema } from '../reference/pricing/result.ts';
import { isBilledYearly, type QuoteFields } from '../reference/quote-fields/fields.ts';
import { yearsOf } from '../reference/quote-fields/term.ts';
import { toPricingInput } from './pricing-input.ts';
import type { QuoteContent } from './quote.ts';

const invoicesSchema = z.array(invoiceSchema);

/** A quote's invoices at each party's price. */
export const schedulesSchema = z.object({ customer: invoicesSchema, reseller: invoicesSchema, net: invoicesSchema });
export type Schedules = z.infer<typeof schedulesSchema>;

export function schedulesOf(content: QuoteContent): Schedules {
  const input = toPricingInput(content);
  const channel = content.fields.sales_channel;
  const net = billingSchedule(input, 'net');
  const reseller = channel === 'T2' ? billingSchedule(input, 'reseller') : net;
  return { net, reseller, customer: channel === 'DIRECT' ? net : billingSchedule(input, 'customer') };
}

/** A quote of one year that is billed in the usual way has no schedule worth showing. */
export function showsSchedule(fields: QuoteFields): boolean {
  return !isBilledYearly(fields) || Boolean(fields.free_months) || yearsOf(fields).length > 1;
}
