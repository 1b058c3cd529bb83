import { sql } from 'kysely';
import { channelOf } from '../../../core/features/contracts/contract.ts';
import { grantedBy } from '../../../core/features/contracts/entitlements.ts';
import { contractImported } from '../../../core/features/contracts/events.ts';
import {
  type ContractRow,
  importContracts,
  type ImportReport,
} from '../../../core/features/contracts/import-operations.ts';
import type { AccountKind } from '../../../core/features/crm/operations.ts';
import { hasCode, messageOf } from '../../../core/foundation/api/errors.ts';
import { decimalsOf } from '../../../core/foundation/money/currencies.ts';
import { sumDecimals } from '../../../core/foundation/money/decimal.ts';
import { skuMatcher } from '../../../core/reference/catalog/match-sku.ts';
import type { Product } from '../../../core/reference/catalog/product-values.ts';
import { explainLines } from '../../../core/reference/pricing/explain.ts';
import { lastDayOf } from '../../../core/reference/pricing/model/periods.ts';
import { MAX_MONTHS, type PricingInput } from '../../../core/reference/pricing/model/types.ts';
import { yearsOf } from '../../../core/reference/quote-fields/term.ts';
import { record } from '../../foundation/audit/record.ts';
import { implement } from '../../foundation/http/handler.ts';
import { inTransaction, type UserContext } from '../../foundation/platform/context.ts';
import { usdRate } from '../../reference/costs/usd-rate.ts';
import { loadAppSettings } from '../../reference/settings/load-app-settings.ts';
import { lookUpAccounts } from '../crm/accounts/look-up.ts';
import { type Catalog, importedLine } from './imported-lines.ts';
import { type Checked, type Complain, type Finder, finderOf, ownerFinder, runImport } from './run-import.ts';
import { addLines, insertContract } from './store-contract.ts';

interface Known {
  catalog: Catalog;
  findAccount: Finder<{ id: string; name: string }>;
  findOwner: Finder<{ id: string }>;
  proration: PricingInput['proration'];
  reversedNumbers: ReadonlySet<string>;
}

type PricedAs = Pick<Product, 'sku' | 'calendar' | 'percent_of_parent'>;

async function loadKnown(ctx: UserContext, comingProducts: readonly PricedAs[], lookUpNote?: string): Promise<Known> {
  const products = await ctx.db.selectFrom('products').select(['sku', 'calendar', 'percent_of_parent']).execute();
  const calendars = new Map(
    [...products, ...comingProducts].map(({ sku, calendar, percent_of_parent }) => [
      sku,
      percent_of_parent ? null : calendar,
    ]),
  );
  const reversed = await ctx.db.selectFrom('reversed_contracts').select('number').execute();
  return {
    reversedNumbers: new Set(reversed.map(({ number }) => number)),
    catalog: { calendars, match: skuMatcher(calendars.keys()) },
    findAccount: finderOf('account', await ctx.db.selectFrom('accounts').select(['id', 'name']).execute(), {
      lookUpNote,
    }),
    findOwner: await ownerFinder(ctx),
    proration: (await loadAppSettings(ctx)).proration,
  };
}

async function checkContract(
  ctx: UserContext,
  { catalog, findAccount, findOwner, proration, reversedNumbers }: Known,
  head: ContractRow,
  rows: ContractRow[],
  complain: Complain,
): Promise<Checked | undefined> {
  const { row, number, start_date, end_date, currency_code, uplift_cap_pct } = head;
  if (reversedNumbers.has(number.toUpperCase()))
    complain(row, 'number', `${number} is kept for a contract whose booking was reversed. Use another number.`);
  const account = findAccount(row, 'account', head.account, complain);
  const owner = head.owner ? findOwner(row, 'owner', head.owner, complain) : ctx.actor;
  const partnerId = (column: 'reseller' | 'distributor'): string | null =>
    (head[column] && findAccount(row, column, head[column], complain)?.id) ?? null;
  const partners = { partner_account_id: partnerId('reseller'), distributor_account_id: partnerId('distributor') };
  if (head.distributor && !head.reseller)
    complain(row, 'distributor', 'A contract with a distributor needs a reseller too.');
  if (end_date < start_date || end_date > lastDayOf(start_date, MAX_MONTHS))
    return complain(row, 'end_date', 'A contract must end on or after its start date, and within 60 months of it.');
  const usd_rate = await usdRate(ctx, currency_code).catch((error: unknown) => {
    if (hasCode(error, 'REFUSED')) return complain(row, 'currency_code', messageOf(error));
    throw error;
  });

  const term = { contract_start_date: start_date, contract_end_date: end_date };
  const years = yearsOf(term);
  const lines = rows.flatMap((each) => importedLine(each, head, years, catalog, complain) ?? []);
  if (!account || !owner || !usd_rate || lines.length < rows.length) return undefined;
  // The file's prices stand in for the catalog's, and support comes with a yearly price of its own.
  const products = [...new Set(lines.map(({ sku }) => sku))].map((sku) => ({
    sku,
    calendar: catalog.calendars.get(sku) ?? ('ANNUAL' as const),
    list_price: '0',
  }));
  const terms = { currency_code, sales_channel: channelOf(partners) };
  const granted = grantedBy(explainLines({ ...term, ...terms, proration, products, lines }), terms).map((line) => ({
    ...line,
    calendar: catalog.calendars.get(line.sku) ?? null,
  }));
  const net = sumDecimals(
    granted.flatMap(({ entitlements }) => entitlements.map((each) => each.net)),
    decimalsOf(currency_code),
  );
  return {
    record: { account_name: account.name, start_date, end_date, currency_code, net, line_count: lines.length },
    async store() {
      const contract = await insertContract(ctx, {
        ...partners,
        number,
        account_id: account.id,
        owner_id: owner.id,
        currency_code,
        usd_rate,
        start_date,
        end_date,
        uplift_cap_pct,
      });
      await addLines(ctx, contract, granted, { origin: 'original', quote_id: null });
      await record(ctx, contractImported, contract.id, { number });
    },
  };
}

/** A preview may name `comingProducts`, which its caller will create before it imports the rows. */
export function importContractRows(
  ctx: UserContext,
  rows: ContractRow[],
  isPreview: boolean,
  lookUpNote?: string,
  comingProducts: readonly PricedAs[] = [],
): Promise<ImportReport> {
  return inTransaction(ctx, async (ctx) => {
    const known = await loadKnown(ctx, comingProducts, lookUpNote);
    return runImport(ctx, {
      rows,
      isPreview,
      shared: [
        'account',
        'start_date',
        'end_date',
        'currency_code',
        'reseller',
        'distributor',
        'uplift_cap_pct',
        'owner',
      ],
      takenNumbers: async () =>
        (
          await ctx.db
            .selectFrom('contracts')
            .select(sql<string>`upper(number)`.as('number'))
            .execute()
        ).map(({ number }) => number),
      check: (head, group, complain) => checkContract(ctx, known, head, group, complain),
    });
  });
}

function accountsNamedIn(rows: readonly ContractRow[]): Map<string, AccountKind> {
  const named = (column: 'account' | 'reseller' | 'distributor', kind: AccountKind): [string, AccountKind][] =>
    rows.flatMap((row) => row[column] ?? []).map((written) => [written, kind]);
  return new Map([
    ...named('account', 'CUSTOMER'),
    ...named('reseller', 'RESELLER'),
    ...named('distributor', 'DISTRIBUTOR'),
  ]);
}

export const importContractsHandler = implement(importContracts, async (ctx, { rows, is_preview }) =>
  importContractRows(ctx, rows, is_preview, await lookUpAccounts(ctx, accountsNamedIn(rows))),
);
