import { inboundLinksOf, linksOf } from '../../../../core/features/crm/field-links.ts';
import { lastingQuotePath } from '../../../../core/features/crm/frame.ts';
import type { Mapping } from '../../../../core/features/crm/mapping.ts';
import type { Quote } from '../../../../core/quote/quote.ts';
import { chargedAt, revenueOf } from '../../../../core/quote/revenue.ts';
import type { Snapshot } from '../../../../core/quote/revisions/revision.ts';
import { statusLabel } from '../../../../core/quote/status.ts';
import type { OutboundField } from '../../../../core/reference/opportunities/mapped-fields.ts';
import { checkLinks } from '../mapping/check-links.ts';
import type { Connection } from '../salesforce/connection.ts';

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
    acv: Number(revenueOf(result).annual_contract_value),
    list_total: Number(chargedAt('list', result)),
    start_date: result.contract_start_date,
  };
}

/**
 * The opportunity's fields to write, and the mapped ones that the org cannot take. A field with no value is cleared,
 * unless Headroom also reads it: then it holds what a seller entered.
 */
export async function outboundValues(
  connection: Connection,
  mapping: Mapping,
  primary: Primary | null,
): Promise<{ values: Record<string, unknown>; skipped: string[] }> {
  const own = primary && valuesOf(primary, connection.ctx.env.PUBLIC_URL);
  const values: Record<string, unknown> = {};
  const skipped: string[] = [];
  const outbound = linksOf(mapping).filter(({ direction }) => direction === 'outbound');
  const read = new Set(inboundLinksOf(mapping).map(({ path }) => path?.toLowerCase()));
  for (const { name, path, problem } of await checkLinks(connection, outbound)) {
    const value = own?.[name as OutboundField] ?? null;
    if (problem) skipped.push(path);
    else if (value !== null || !read.has(path.toLowerCase())) values[path] = value;
  }
  return { values, skipped };
}
