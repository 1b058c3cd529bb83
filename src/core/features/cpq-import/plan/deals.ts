import { isSame } from '../../../foundation/collections/is-same.ts';
import type { AnyRecord } from '../source/objects.ts';
import type { Planning } from './planning.ts';

export const MAX_NUMBER_LENGTH = 40;

interface Deal<Row> {
  key: string;
  head: AnyRecord;
  lines: readonly AnyRecord[];
  rows: Row[];
  /** What shows whether the source has changed. */
  content: unknown;
}

/** Gives the rows to store for a contract or a quote. One that is here already stays as it is, as its history may have grown. */
export function rowsToStore<Row>(planning: Planning, { key, head, lines, rows, content }: Deal<Row>): Row[] {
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
  const refusal = target.refusals[key];
  if (refusal) return leaveOut(refusal);
  remembered.set(key, content);
  return rows;
}
