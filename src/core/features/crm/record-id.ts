const CHECKSUM_LETTERS = 'ABCDEFGHIJKLMNOPQRSTUVWXYZ012345';

/** Gives the 18-character form of a Salesforce id, or null when the value is not an id. */
export function toLongId(value: unknown): string | null {
  if (typeof value !== 'string' || !/^[0-9A-Za-z]{15}([0-5A-Za-z]{3})?$/.test(value)) return null;
  if (value.length === 18) return restoreCase(value);
  const letterOf = (start: number): string =>
    CHECKSUM_LETTERS.charAt(
      [0, 1, 2, 3, 4].reduce((bits, bit) => (/[A-Z]/.test(value.charAt(start + bit)) ? bits | (1 << bit) : bits), 0),
    );
  return value + [0, 5, 10].map(letterOf).join('');
}

/** A long id may arrive in any case: its last three characters say which of the others are capitals. */
function restoreCase(id: string): string {
  const checksum = id.slice(15).toUpperCase();
  const letters = id.slice(0, 15).replace(/[a-z]/gi, (letter, index: number) => {
    const bits = CHECKSUM_LETTERS.indexOf(checksum.charAt(Math.floor(index / 5)));
    return bits & (1 << (index % 5)) ? letter.toUpperCase() : letter.toLowerCase();
  });
  return letters + checksum;
}

export const PROVISIONAL_PREFIX = 'NEW';

/** True of an opportunity that was raised here, until the CRM has created it and named its id. */
export function isProvisional(opportunityId: string): boolean {
  return opportunityId.startsWith(PROVISIONAL_PREFIX);
}
