import { type Kysely, sql } from 'kysely';
import platform from './migrations/0001-platform.ts';
import identity from './migrations/0002-identity.ts';
import settings from './migrations/0003-settings.ts';
import catalog from './migrations/0004-catalog.ts';
import crm from './migrations/0005-crm.ts';
import quotes from './migrations/0006-quotes.ts';
import costs from './migrations/0007-costs.ts';
import channel from './migrations/0008-channel.ts';
import approvals from './migrations/0009-approvals.ts';
import terms from './migrations/0010-terms.ts';
import documents from './migrations/0011-documents.ts';
import contracts from './migrations/0012-contracts.ts';
import grids from './migrations/0013-grids.ts';
import broadcasts from './migrations/0014-broadcasts.ts';
import webhooks from './migrations/0015-webhooks.ts';
import workbench from './migrations/0016-workbench.ts';
import search from './migrations/0017-search.ts';
import approvalsAndSearch from './migrations/0018-approvals-and-search.ts';
import jobLanes from './migrations/0019-job-lanes.ts';
import requestReceipts from './migrations/0020-request-receipts.ts';
import contractHistory from './migrations/0021-contract-history.ts';
import explainedSnapshots from './migrations/0022-explained-snapshots.ts';
import launchRefusals from './migrations/0023-launch-refusals.ts';
import crmOrgSettings from './migrations/0024-crm-org-settings.ts';
import bundles from './migrations/0025-bundles.ts';
import companySignIn from './migrations/0026-company-sign-in.ts';
import productMatches from './migrations/0027-product-matches.ts';
import promotionsAndBilling from './migrations/0028-promotions-and-billing.ts';
import contractChanges from './migrations/0029-contract-changes.ts';
import cpqImports from './migrations/0030-cpq-imports.ts';
import dailyWork from './migrations/0031-daily-work.ts';
import dealGuidance from './migrations/0032-deal-guidance.ts';
import taxRates from './migrations/0033-tax-rates.ts';
import documentTemplates from './migrations/0034-document-templates.ts';
import signing from './migrations/0035-signing.ts';
import proposalOptions from './migrations/0036-proposal-options.ts';
import revisionCredits from './migrations/0037-revision-credits.ts';
import { meetPrerequisites } from './prerequisites.ts';
import type { Database } from './schema.ts';
import { liftTimeouts } from './session-settings.ts';

/** SQL statements or, where stored data must be recomputed, a function. */
type Migration = string | ((db: Kysely<Database>) => Promise<void>);

/** In order: a migration's number is its position. Add to the end, and never edit one that has been released. */
const MIGRATIONS: readonly Migration[] = [
  platform,
  identity,
  settings,
  catalog,
  crm,
  quotes,
  costs,
  channel,
  approvals,
  terms,
  documents,
  contracts,
  grids,
  broadcasts,
  webhooks,
  workbench,
  search,
  approvalsAndSearch,
  jobLanes,
  requestReceipts,
  contractHistory,
  explainedSnapshots,
  launchRefusals,
  crmOrgSettings,
  bundles,
  companySignIn,
  productMatches,
  promotionsAndBilling,
  contractChanges,
  cpqImports,
  dailyWork,
  dealGuidance,
  taxRates,
  documentTemplates,
  signing,
  proposalOptions,
  revisionCredits,
];

export const SCHEMA_VERSION = MIGRATIONS.length;

const MIGRATION_LOCK = 4100;

/** How many migrations the database has had. */
export async function storedVersion(db: Kysely<Database>): Promise<number> {
  const { rows } =
    await sql`select tablename from pg_tables where schemaname = current_schema() and tablename = 'migrations'`.execute(
      db,
    );
  return rows.length === 0 ? 0 : (await db.selectFrom('migrations').select('version').execute()).length;
}

/** Runs inside a transaction. Instances that start together take turns. */
export async function applyMigrations(db: Kysely<Database>, target: number = SCHEMA_VERSION): Promise<void> {
  await liftTimeouts(db);
  await sql`select pg_advisory_xact_lock(${sql.lit(MIGRATION_LOCK)})`.execute(db);
  await meetPrerequisites(db);
  await sql`create table if not exists migrations (version integer primary key)`.execute(db);
  const applied = await storedVersion(db);
  if (applied > SCHEMA_VERSION) {
    throw new Error(
      `The database is at version ${applied}, and this program knows only ${SCHEMA_VERSION}. Upgrade Headroom.`,
    );
  }
  for (const [index, migration] of MIGRATIONS.slice(applied, target).entries()) {
    await (typeof migration === 'string' ? sql.raw(migration).execute(db) : migration(db));
    await db
      .insertInto('migrations')
      .values({ version: applied + index + 1 })
      .execute();
  }
}

/** Applies what is missing, whole or not at all. */
export function migrate(db: Kysely<Database>): Promise<void> {
  return db.transaction().execute((transaction) => applyMigrations(transaction));
}
