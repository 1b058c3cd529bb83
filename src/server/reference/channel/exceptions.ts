import { AppError, invalidField } from '../../../core/foundation/api/errors.ts';
import { formatDate } from '../../../core/foundation/time/format.ts';
import { exceptionSaved, exceptionWithdrawn } from '../../../core/reference/channel/events.ts';
import {
  type ExceptionDraft,
  listPartnerExceptions,
  type PartnerException,
  savePartnerException,
  withdrawPartnerException,
} from '../../../core/reference/channel/programme.ts';
import { record } from '../../foundation/audit/record.ts';
import { implement } from '../../foundation/http/handler.ts';
import { type Context, inTransaction, today } from '../../foundation/platform/context.ts';
import { stale } from './stale.ts';

function statusOn(day: string, exception: ExceptionDraft & { is_withdrawn: boolean }): PartnerException['status'] {
  if (exception.is_withdrawn) return 'Withdrawn';
  return day < exception.starts_on ? 'Scheduled' : day > exception.ends_on ? 'Expired' : 'Active';
}

/** The lock keeps two overlapping exceptions from being granted at the same moment. */
async function lockPartner(ctx: Context, id: string): Promise<{ name: string }> {
  return ctx.db
    .selectFrom('accounts')
    .select('name')
    .where('id', '=', id)
    .where('kind', '!=', 'CUSTOMER')
    .forNoKeyUpdate()
    .executeTakeFirstOrThrow(() => invalidField('partner_account_id', 'Choose a reseller or a distributor.'));
}

async function checkScope(ctx: Context, { family, sku }: ExceptionDraft): Promise<void> {
  if (family && sku) throw invalidField('sku', 'Name a family or a SKU, not both.');
  if (family) {
    await ctx.db
      .selectFrom('product_families')
      .select('name')
      .where('name', '=', family)
      .executeTakeFirstOrThrow(() => invalidField('family', 'The catalog has no such family.'));
  }
  if (!sku) return;
  const product = await ctx.db
    .selectFrom('products')
    .select(['discountable', 'percent_of_parent'])
    .where('sku', '=', sku)
    .executeTakeFirstOrThrow(() => invalidField('sku', 'The catalog has no such SKU.'));
  if (product.percent_of_parent)
    throw invalidField(
      'sku',
      `${sku} takes its discounts from the product that it covers. Choose that product instead.`,
    );
  if (!product.discountable) throw invalidField('sku', `${sku} takes no channel discount.`);
}

async function refuseOverlap(ctx: Context, draft: ExceptionDraft, id: string | undefined): Promise<void> {
  const other = await ctx.db
    .selectFrom('partner_exceptions')
    .select(['name', 'starts_on', 'ends_on'])
    .where('partner_account_id', '=', draft.partner_account_id)
    .where('family', 'is not distinct from', draft.family)
    .where('sku', 'is not distinct from', draft.sku)
    .where('starts_on', '<=', draft.ends_on)
    .where('ends_on', '>=', draft.starts_on)
    .where('is_withdrawn', '=', false)
    .where('id', 'is distinct from', id ?? null)
    .executeTakeFirst();
  if (!other) return;
  throw new AppError(
    'REFUSED',
    `This overlaps "${other.name}", which covers the same partner and products from ${formatDate(other.starts_on)} to ${formatDate(other.ends_on)}. Change the dates, or withdraw that one.`,
  );
}

export const exceptionHandlers = [
  implement(listPartnerExceptions, async (ctx) => {
    const rows = await ctx.db
      .selectFrom('partner_exceptions')
      .innerJoin('accounts', 'accounts.id', 'partner_account_id')
      .selectAll('partner_exceptions')
      .select('accounts.name as partner_name')
      .orderBy('ends_on', 'desc')
      .execute();
    return rows.map((row) => ({ ...row, status: statusOn(today(ctx), row) }));
  }),

  implement(savePartnerException, (ctx, { id, version = 0, ...draft }) =>
    inTransaction(ctx, async (ctx) => {
      if (draft.ends_on < draft.starts_on) throw invalidField('ends_on', 'The last day cannot be before the first.');
      const partner = await lockPartner(ctx, draft.partner_account_id);
      await checkScope(ctx, draft);
      await refuseOverlap(ctx, draft, id);
      const saved = id
        ? await ctx.db
            .updateTable('partner_exceptions')
            .set({ ...draft, version: version + 1 })
            .where('id', '=', id)
            .where('version', '=', version)
            .where('is_withdrawn', '=', false)
            .returning('id')
            .executeTakeFirstOrThrow(() => stale('exception'))
        : await ctx.db.insertInto('partner_exceptions').values(draft).returning('id').executeTakeFirstOrThrow();
      await record(ctx, exceptionSaved, saved.id, { ...draft, partner_name: partner.name, is_new: !id });
      return saved;
    }),
  ),

  implement(withdrawPartnerException, (ctx, { id, version, reason }) =>
    inTransaction(ctx, async (ctx) => {
      const { name } = await ctx.db
        .updateTable('partner_exceptions')
        .set({ is_withdrawn: true, version: version + 1 })
        .where('id', '=', id)
        .where('version', '=', version)
        .returning('name')
        .executeTakeFirstOrThrow(() => stale('exception'));
      await record(ctx, exceptionWithdrawn, id, { name, reason });
      return null;
    }),
  ),
];
