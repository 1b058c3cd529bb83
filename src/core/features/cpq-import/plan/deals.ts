import { isSame } from '../../../foundation/collections/is-same.ts';
import { PARTS } from '../cpq-import.ts';
import type { AnyRecord } from '../source/objects.ts';
import type { Planning } from './planning.ts';

export const MAX_NUMBER_LENGTH = 40;

interface SourceDeal<Row> {
  key: string;
  head: AnyRecord;
  lines: readonly (AnyRecord & { Product?: AnyRecord })[];
  rows: Row[];
  /** What shows whether the source has changed. */
  content: unknown;
}

/**
 * Returns the rows to store for a contract or a quote. One that was already imported is left as it is, because it may
 * have changed in Headroom since.
 */
export function rowsToStore<Row>(planning: Planning, { key, head, lines, rows, content }: SourceDeal<Row>): Row[] {
  const { target, ledger, remembered } = planning;
  const leaveOut = (reason: string): Row[] => ledger.leaveOut([head, ...lines], reason) ?? [];
  if (rows.length === 0) return [];
  ledger.carry(head);
  if (remembered.has(key)) return leaveOut('An earlier record has the same number.');
  if (target.deals.has(key)) {
    if (!target.imported.has(key)) return leaveOut('Headroom already has a record with this number.');
    return isSame(target.imported.get(key), content)
      ? []
      : leaveOut(
          'It has changed in Salesforce since it was imported. Headroom keeps its own record, so make the change there.',
        );
  }
  // It is imported only once, so it waits until it can be imported with all its products.
  if (lines.some(({ Product }) => Product && ledger.entryOf(Product).reason === PARTS.catalog.withheld)) {
    return leaveOut('It has products that are not in the catalog yet. Have a catalog admin run the import first.');
  }
  const refusal = target.refusals[key];
  if (refusal) return leaveOut(refusal);
  remembered.set(key, content);
  return rows;
}
