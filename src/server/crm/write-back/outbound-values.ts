import { lastingQuotePath } from '../../../core/crm/frame.ts';
import { holdsKind, OUTBOUND_FIELDS, type OutboundField } from '../../../core/crm/mapped-fields.ts';
import type { Mapping } from '../../../core/crm/mapping.ts';
import type { Quote } from '../../../core/quotes/quote.ts';
import type { Snapshot } from '../../../core/quotes/revision.ts';
import { statusLabel } from '../../../core/quotes/status.ts';
import type { Connection } from '../salesforce/connection.ts';
import { findField } from '../salesforce/describe.ts';

export interface Primary {
  quote: Quote;
  snapshot: Snapshot;
}

function valuesOf(
  { quote, snapshot: { result } }: Primary,
  site: string,
): Record<OutboundField, string | number | null> {
  return {
    number: quote.number,
    status: statusLabel(quote),
    link: site + lastingQuotePath(quote.id),
    valid_until: quote.valid_until,
    acv: Number(result.annual_contract_value),
    list_total: Number(result.totals.list),
    start_date: result.contract_start_date,
  };
}

/** The opportunity's fields to write, empty without a primary quote; and the mapped ones that the org cannot take. */
export async function outboundValues(
  connection: Connection,
  mapping: Mapping,
  primary: Primary | null,
): Promise<{ values: Record<string, unknown>; skipped: string[] }> {
  const own = primary && valuesOf(primary, connection.ctx.env.PUBLIC_URL);
  const values: Record<string, unknown> = {};
  const skipped: string[] = [];
  for (const name of Object.keys(OUTBOUND_FIELDS) as OutboundField[]) {
    const path = mapping.outbound[name];
    if (!path) continue;
    const field = await findField(connection, 'Opportunity', path);
    if (field?.updateable && holdsKind(field.type, OUTBOUND_FIELDS[name].kind))
      values[field.name] = own?.[name] ?? null;
    else skipped.push(path);
  }
  return { values, skipped };
}
