import { linksOf } from '../../../../core/features/crm/field-links.ts';
import type { LineItem } from '../../../../core/features/crm/line-items.ts';
import type { Mapping } from '../../../../core/features/crm/mapping.ts';
import type { LineRecord } from '../../../../core/features/crm/plan-lines.ts';
import type { LineField } from '../../../../core/reference/opportunities/mapped-fields.ts';
import { checkLinks } from '../mapping/check-links.ts';
import type { Connection } from '../salesforce/connection.ts';
import { findField } from '../salesforce/describe.ts';
import { KEY_FIELD, LINE_ID_FIELD } from './read-target.ts';

export interface LineWriter {
  /** The mapped fields that are written, beside the quantity, the total and the package's own. */
  paths: string[];
  /** The mapped fields that the org cannot take. */
  skipped: string[];
  valuesOf: (item: LineItem, quoteNumber: string) => LineRecord['values'];
}

/** How this org's line items are filled in. */
export async function lineWriter(connection: Connection, mapping: Mapping): Promise<LineWriter> {
  const mapped = linksOf(mapping).filter(({ direction }) => direction === 'line');
  const checked = await checkLinks(connection, mapped);
  const links = checked.filter(({ problem }) => !problem);
  const hasLineId = (await findField(connection, 'OpportunityLineItem', LINE_ID_FIELD))?.updateable;

  function valuesOf(item: LineItem, quoteNumber: string): LineRecord['values'] {
    const values = links.map(({ name, kind, path }) => {
      const value = item[name as LineField];
      return [path, kind === 'money' ? Number(value) : value] as const;
    });
    return {
      ...Object.fromEntries(values),
      ...(hasLineId && { [LINE_ID_FIELD]: item.id }),
      [KEY_FIELD]: quoteNumber,
      Quantity: item.quantity,
      // The total is sent, because a rounded unit price times the quantity would not equal the net.
      TotalPrice: Number(item.total),
    };
  }
  return {
    valuesOf,
    paths: links.map(({ path }) => path),
    skipped: checked.flatMap(({ path, problem }) => (problem ? `the line field ${path}` : [])),
  };
}
