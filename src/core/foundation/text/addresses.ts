import type { Address } from '../api/schemas.ts';

/** Countries that write the postal code after the town, by the names and codes that a CRM may hold. */
const CODE_COMES_LAST =
  /^(United States( of America)?|USA?|United Kingdom|UK|GB|Canada|CA|Australia|AU|New Zealand|NZ|Ireland|IE|India|IN|Singapore|SG)$/i;

export function addressLines(address: Address | null | undefined): string[] {
  if (!address) return [];
  const { street, city, state, postal_code } = address;
  const country = address.country ?? '';
  const town = CODE_COMES_LAST.test(country) ? [city, state, postal_code] : [postal_code, city, state];
  return [...(street?.split('\n') ?? []), town.filter(Boolean).join(' '), country].filter(Boolean);
}
