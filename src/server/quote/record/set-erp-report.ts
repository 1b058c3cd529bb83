import { erpReported } from '../../../core/quote/events.ts';
import { record } from '../../foundation/audit/record.ts';
import type { Context } from '../../foundation/platform/context.ts';

export interface ErpReport {
  order_number: string | null;
  rejection: string | null;
}

/** Replaces what the ERP last said about a locked quote. */
export async function setErpReport(ctx: Context, quoteId: string, report: ErpReport): Promise<void> {
  await ctx.db
    .updateTable('quotes')
    .set({ erp_order_number: report.order_number, erp_rejection: report.rejection })
    .where('id', '=', quoteId)
    .execute();
  await record(ctx, erpReported, quoteId, report);
}
