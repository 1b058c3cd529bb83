/** A line item as it is in the CRM, or as it should be. */
export interface LineRecord {
  /** The quote line that it stands for. Null on what an earlier version of the package wrote. */
  lineId: string | null;
  entryId: string;
  /** By the CRM's field names. */
  values: Record<string, unknown> & { Quantity: number; TotalPrice: number | null };
}

export interface LinePlan<Existing> {
  inserts: LineRecord[];
  /** Each with only the values that differ. */
  updates: { existing: Existing; changes: Record<string, unknown> }[];
  deletes: Existing[];
}

/** From the surest to the loosest. A line item's product cannot change, so each requires the same price book entry. */
const MATCHES: ((existing: LineRecord, wanted: LineRecord) => boolean)[] = [
  (existing, wanted) => existing.lineId !== null && existing.lineId === wanted.lineId,
  ({ values }, wanted) => values.Quantity === wanted.values.Quantity && values.TotalPrice === wanted.values.TotalPrice,
  () => true,
];

function changesOf(existing: LineRecord, { values }: LineRecord): Record<string, unknown> {
  const changes = Object.fromEntries(Object.entries(values).filter(([name, value]) => existing.values[name] !== value));
  // Given a quantity alone, Salesforce would work the total out from the old unit price.
  return 'Quantity' in changes ? { ...changes, TotalPrice: values.TotalPrice } : changes;
}

/** The fewest writes that turn the existing line items into the wanted ones. A line that stays keeps its record. */
export function planLines<Existing extends LineRecord>(
  existing: readonly Existing[],
  wanted: readonly LineRecord[],
): LinePlan<Existing> {
  const unclaimed = new Set(existing);
  const unplaced = new Set(wanted);
  const updates: LinePlan<Existing>['updates'] = [];
  for (const matches of MATCHES) {
    for (const line of unplaced) {
      const found = [...unclaimed].find((other) => other.entryId === line.entryId && matches(other, line));
      if (!found) continue;
      unclaimed.delete(found);
      unplaced.delete(line);
      const changes = changesOf(found, line);
      if (Object.keys(changes).length > 0) updates.push({ existing: found, changes });
    }
  }
  return { inserts: [...unplaced], updates, deletes: [...unclaimed] };
}
