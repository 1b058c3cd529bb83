import type { Context } from '../../../src/server/foundation/platform/context.ts';
import { setErpReport } from '../../../src/server/quote/record/set-erp-report.ts';
import { actingAs } from '../company/acting-as.ts';

const REPORTS = [
  { order_number: 'SO-50412', rejection: null },
  { order_number: null, rejection: 'The customer is on credit hold.' },
  { order_number: 'SO-50388', rejection: null },
];

/** What an ERP has said about the newest orders in the booking queue. */
export async function seedErpReports(ctx: Context): Promise<void> {
  const operations = await actingAs(ctx, 'ops');
  const orders = await ctx.db
    .selectFrom('quotes')
    .select('id')
    .where((eb) => eb.and([eb('status_id', '=', 'ACCEPTED'), eb('quote_type', '<>', 'LEGACY')]))
    .orderBy('accepted_at', 'desc')
    .limit(REPORTS.length)
    .execute();
  for (const [index, report] of REPORTS.entries()) {
    const order = orders[index];
    if (order) await setErpReport(operations, order.id, report);
  }
}
