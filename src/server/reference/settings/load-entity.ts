import { invalidField, notFound } from '../../../core/foundation/api/errors.ts';
import type { Option } from '../../../core/foundation/api/schemas.ts';
import type { Entity } from '../../../core/quote/revisions/revision.ts';
import type { ReferenceRow } from '../../../core/reference/settings/reference-table.ts';
import type { Context } from '../../foundation/platform/context.ts';

/** What the preview of a draft shows until its contracting entity has been chosen. */
const NOT_CHOSEN: Entity = {
  name: '[contracting entity not chosen yet]',
  address: { street: null, city: null, state: null, postal_code: null, country: null },
  time_zone: 'UTC',
  registration: null,
  logo_file_id: null,
};

export async function loadEntity(ctx: Context, id: string | null | undefined): Promise<Entity> {
  if (!id) return NOT_CHOSEN;
  return ctx.db
    .selectFrom('contracting_entities')
    .select(['name', 'address', 'time_zone', 'registration', 'logo_file_id'])
    .where('id', '=', id)
    .executeTakeFirstOrThrow(() => notFound('contracting entity'));
}

/** Refuses a row of a reference table whose `entity_id` names no entity. */
export async function checkEntityOfRow(ctx: Context, row: ReferenceRow): Promise<void> {
  const id = row.entity_id as string;
  await ctx.db
    .selectFrom('contracting_entities')
    .select('id')
    .where('id', '=', id)
    .executeTakeFirstOrThrow(() => invalidField('entity_id', `There is no contracting entity "${id}".`));
}

export function entityChoices({ db }: Context): Promise<Option[]> {
  return db.selectFrom('contracting_entities').select(['id as value', 'name as label']).orderBy('name').execute();
}
