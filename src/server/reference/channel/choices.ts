import { type SelectQueryBuilder, sql } from 'kysely';
import type { Option } from '../../../core/foundation/api/schemas.ts';
import { findChannelChoices } from '../../../core/reference/channel/programme.ts';
import { holdsEveryWord } from '../../foundation/db/matching.ts';
import type { Database } from '../../foundation/db/schema.ts';
import { implement } from '../../foundation/http/handler.ts';
import type { Context } from '../../foundation/platform/context.ts';

const MAX_CHOICES = 30;

export function possibleManagers(ctx: Context): SelectQueryBuilder<Database, 'users', Option> {
  return ctx.db
    .selectFrom('users')
    .select(['id as value', 'name as label'])
    .where('is_disabled', '=', false)
    .where('partner_account_id', 'is', null)
    .where('id', 'in', ctx.db.selectFrom('user_roles').select('user_id').where('role', 'in', ['GAM', 'GAM_GM']));
}

export const choicesHandler = implement(findChannelChoices, async (ctx, { kind, text }) => {
  const accounts = ctx.db.selectFrom('accounts').select(['id as value', 'name as label']);
  const source = {
    partner: accounts.where('kind', '!=', 'CUSTOMER'),
    customer: accounts.where('kind', '=', 'CUSTOMER'),
    manager: possibleManagers(ctx),
    family: ctx.db.selectFrom('product_families').select(['name as value', 'name as label']),
    sku: ctx.db
      .selectFrom('products')
      .select(['sku as value', sql<string>`sku || ' · ' || name`.as('label')])
      .where(sql<boolean>`discountable and not percent_of_parent and not is_retired`),
  }[kind];
  const { rows } = await sql<Option>`
    select * from ${source} as choice where ${holdsEveryWord(text, ['label'])} order by label limit ${MAX_CHOICES}
  `.execute(ctx.db);
  return rows;
});
