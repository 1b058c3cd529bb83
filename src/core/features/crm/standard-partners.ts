import { lookUp, type Mapping } from './mapping.ts';

/**
 * Salesforce keeps an opportunity's partners in records of their own. A mapping reaches them through these two names, as
 * if they were lookups to an account: `ResellerPartner.Name`.
 */
export const PARTNER_LOOKUPS = { reseller: 'ResellerPartner', distributor: 'DistributorPartner' } as const;
export type PartnerKind = keyof typeof PARTNER_LOOKUPS;
export const PARTNER_KINDS = Object.keys(PARTNER_LOOKUPS) as PartnerKind[];

/** Which partner a path goes through, and the rest of it from that partner's account. */
export function partnerPathOf(path: string | null): { kind: PartnerKind; onAccount: string } | undefined {
  const [first, ...rest] = path?.split('.') ?? [];
  const kind = PARTNER_KINDS.find((candidate) => PARTNER_LOOKUPS[candidate] === first);
  return kind && rest.length > 0 ? { kind, onAccount: rest.join('.') } : undefined;
}

export interface PartnerRecord {
  AccountToId: string;
  Role: string | null;
  IsPrimary: boolean;
}

/** The opportunity's partners of one kind: the primary one alone if it is among them. More than one cannot be used. */
export function partnersOfKind<Partner extends PartnerRecord>(
  records: readonly Partner[],
  { kind, customerId, mapping }: { kind: PartnerKind; customerId: string; mapping: Mapping },
): Partner[] {
  // Each partnership is also stored the other way round, with the customer as the partner.
  const ofKind = records.filter(
    ({ AccountToId, Role }) => AccountToId !== customerId && lookUp(mapping.value_maps.partner_role, Role) === kind,
  );
  const primary = ofKind.find(({ IsPrimary }) => IsPrimary);
  return primary ? [primary] : [...new Map(ofKind.map((record) => [record.AccountToId, record])).values()];
}
