import type { Address } from '../api/schemas.ts';

export function addressLines(address: Address | null | undefined): string[] {
  if (!address) return [];
  const town = [address.postal_code, address.city, address.state].filter(Boolean).join(' ');
  return [...(address.street?.split('\n') ?? []), town, address.country ?? ''].filter(Boolean);
}
