import type { Audience } from '../../features/documents/audience.ts';
import type { Address } from '../../foundation/api/schemas.ts';
import type { Language } from '../../foundation/languages/language.ts';
import type { QuoteClause } from '../../reference/clause-library/clause.ts';
import type { Facts } from '../../reference/conditions/tree.ts';
import type { Person } from '../../reference/identity/user.ts';
import type { PricingResult, PricingSummary } from '../../reference/pricing/result.ts';
import type { TaxEstimate } from '../../reference/tax/estimate-tax.ts';
import type { Layout } from '../../reference/templates/layout.ts';
import type { NameTranslations } from '../buyer/default-names.ts';
import type { FrozenField } from '../frozen.ts';
import type { QuoteContent } from '../quote.ts';
import type { Schedules } from '../schedules.ts';
import type { Shipment } from '../shipping.ts';

export interface Entity {
  name: string;
  address: Address;
  time_zone: string;
  registration: string | null;
  logo_file_id: string | null;
}

/** A quote with its amounts and terms, whether a draft as it stands or a frozen revision. It holds no cost. */
export interface Snapshot extends QuoteContent {
  result: PricingResult;
  clauses: QuoteClause[];
  shipments: Shipment[];
  entity: Entity;
  owner: Person;
  /** An estimate for the party that we invoice. It is no part of any total, and no approval rule tests it. */
  tax?: TaxEstimate;
}

/** What a document prints that is not part of the quote. */
export interface DocumentSettings {
  account_name: string;
  link: string | null;
  /** English when absent. */
  language?: Language;
  /** For the quote's name and its sections, where Headroom gave them. */
  name_translations?: NameTranslations;
  /** From the templates. An audience without one gets the built-in layout. */
  layouts?: Partial<Record<Audience, Layout>>;
  /** By SKU: the description, and the name where it is translated. */
  product_texts?: Record<string, { name?: string; description?: string }>;
  /** By the clause's id. */
  clause_translations?: Record<string, { title: string; wording: string }>;
}

/** The figures that pricing gives only at the net level. */
export type RevenueFigures = Pick<
  PricingSummary,
  'one_time_net' | 'annual_contract_value' | 'first_year_recurring' | 'exit_recurring' | 'credit'
>;

/** Version 1 had no explained lines, and a migration converts it. */
export const SNAPSHOT_VERSION = 2;

/**
 * What is stored when a revision is frozen, beside its explained lines. Nothing prices it again.
 *
 * A new part is optional, and its absence means what was true before the part existed. A change to what an existing
 * part means needs a new version, and a migration of every stored snapshot.
 */
export interface FrozenSnapshot extends Snapshot {
  snapshot_version: typeof SNAPSHOT_VERSION;
  document: DocumentSettings;
  form_fields: FrozenField[];
  /** On a two-tier quote, the same figures at the reseller's price, since a reseller may not know the net. */
  reseller_revenue?: RevenueFigures;
  schedules?: Schedules;
}

export function isFrozen(snapshot: Snapshot): snapshot is FrozenSnapshot {
  return 'snapshot_version' in snapshot;
}

/** A quote as it was issued. Nothing that happens later alters its snapshot or its facts. */
export interface Revision {
  id: string;
  quote_id: string;
  revision: number;
  kind: 'submitted' | 'budgetary';
  snapshot: FrozenSnapshot;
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
