import { groupBy } from '../../../foundation/collections/group-by.ts';
import type { Entry, Outcome, Tally } from '../cpq-import.ts';
import { type AnyRecord, isObjectName, OBJECTS } from '../source/objects.ts';

/** Records what becomes of each source record. A record that no step handles is reported as left out. */
export interface Ledger {
  /** With a note, the record counts as changed. Notes that are false or missing are passed over. */
  carry: (record: AnyRecord, ...notes: (string | false | undefined)[]) => void;
  leaveOut: (records: AnyRecord | readonly AnyRecord[], reason: string) => undefined;
  entryOf: (record: AnyRecord) => Entry;
}

type NamingLookup = 'ConfiguredSKU' | 'OptionalSKU' | 'Product' | 'Product2Id' | 'Rule' | 'ProductRule';
type Named = AnyRecord & { Name?: string; ContractNumber?: string } & Partial<Record<NamingLookup, { Name?: string }>>;

function nameOf(record: Named): string {
  const { ConfiguredSKU, Rule, ProductRule, OptionalSKU, Product, Product2Id } = record;
  const related = [ConfiguredSKU, Rule, ProductRule, OptionalSKU, Product, Product2Id].map((each) => each?.Name);
  return [...related, record.ContractNumber ?? record.Name].filter(Boolean).join(' › ') || record.place;
}

export function createLedger(): Ledger {
  const carried = new Map<AnyRecord, string[]>();
  const leftOut = new Map<AnyRecord, string>();
  return {
    carry(record, ...notes) {
      carried.set(record, [...new Set([...(carried.get(record) ?? []), ...notes.flatMap((note) => note || [])])]);
    },
    leaveOut(records, reason) {
      for (const record of [records].flat()) if (!leftOut.has(record)) leftOut.set(record, reason);
    },
    entryOf(record) {
      const { object } = record;
      const notes = leftOut.has(record) ? undefined : carried.get(record);
      const name = nameOf(record);
      if (notes) return { object, name, outcome: notes.length > 0 ? 'CHANGED' : 'CARRIED', reason: notes.join(' ') };
      const unused = isObjectName(object) ? OBJECTS[object].unused : 'Headroom imports no records of this object.';
      return { object, name, outcome: 'LEFT_OUT', reason: leftOut.get(record) ?? unused };
    },
  };
}

export function talliesOf(entries: readonly Entry[]): Tally[] {
  return Array.from(
    groupBy(entries, ({ object }) => object),
    ([object, own]) => {
      const count = (wanted: Outcome): number => own.filter(({ outcome }) => outcome === wanted).length;
      return { object, CARRIED: count('CARRIED'), CHANGED: count('CHANGED'), LEFT_OUT: count('LEFT_OUT') };
    },
  );
}
