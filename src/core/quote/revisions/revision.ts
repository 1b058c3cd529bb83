import type { Address } from '../../foundation/api/schemas.ts';
import type { QuoteClause } from '../../reference/clause-library/clause.ts';
import type { Facts } from '../../reference/conditions/tree.ts';
import type { Person } from '../../reference/identity/user.ts';
import type { PricingResult } from '../../reference/pricing/result.ts';
import type { QuoteContent } from '../quote.ts';
import type { Shipment } from '../shipping.ts';

export interface Entity {
  name: string;
  address: Address;
  time_zone: string;
  registration: string | null;
  logo_file_id: string | null;
}

/** All that a document is made from. It holds no cost. */
export interface Snapshot extends QuoteContent {
  result: PricingResult;
  clauses: QuoteClause[];
  shipments: Shipment[];
  entity: Entity;
  owner: Person;
}

/** A quote as it was issued. Nothing that happens later alters its snapshot or its facts. */
export interface Revision {
  id: string;
  quote_id: string;
  revision: number;
  kind: 'submitted' | 'budgetary';
  snapshot: Snapshot;
  /** What the approval rules tested, margin included: never for a user who may not see margin. */
  facts: Facts;
  usd_rate: string;
  net_usd: string;
  discretionary_pct: string;
  submitted_by: string;
  submitted_at: string;
  approved_at: string | null;
  valid_until: string | null;
}
