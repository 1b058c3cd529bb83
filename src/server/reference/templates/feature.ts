import { sql } from 'kysely';
import {
  createDocumentTemplate,
  deleteDocumentTemplate,
  listDocumentTemplates,
  type TemplateFields,
  updateDocumentTemplate,
} from '../../../core/features/documents/templates/operations.ts';
import { changedSinceLoaded, invalidField, notFound } from '../../../core/foundation/api/errors.ts';
import { templateChanged, templateCreated, templateDeleted } from '../../../core/reference/templates/events.ts';
import { record } from '../../foundation/audit/record.ts';
import { json } from '../../foundation/db/columns.ts';
import { implement } from '../../foundation/http/handler.ts';
import { type Context, inTransaction } from '../../foundation/platform/context.ts';
import type { Feature } from '../../foundation/platform/feature.ts';
import { checkEntityOfRow, entityChoices } from '../settings/load-entity.ts';

/**
 * Locks the templates until the transaction ends, and refuses an entity and audience that another template already has.
 */
async function claimPlace(ctx: Context, { entity_id, audience }: TemplateFields, ownId?: string): Promise<void> {
  await sql`lock table document_templates in share row exclusive mode`.execute(ctx.db);
  if (entity_id) await checkEntityOfRow(ctx, { entity_id });
  const holder = await ctx.db
    .selectFrom('document_templates')
    .select(['id', 'name'])
    .where('entity_id', 'is not distinct from', entity_id)
    .where('audience', 'is not distinct from', audience)
    .executeTakeFirst();
  if (holder && holder.id !== ownId) {
    throw invalidField('audience', `"${holder.name}" is already the template for this entity and audience.`);
  }
}

export const templates: Feature = {
  handlers: [
    implement(listDocumentTemplates, async (ctx) => {
      const rows = await ctx.db.selectFrom('document_templates').selectAll().orderBy('name').execute();
      return {
        templates: rows.map(({ layout, ...row }) => ({ ...row, ...layout })),
        entities: await entityChoices(ctx),
      };
    }),

    implement(createDocumentTemplate, (ctx, fields) =>
      inTransaction(ctx, async (ctx) => {
        await claimPlace(ctx, fields);
        const { name, entity_id, audience, ...layout } = fields;
        const { id } = await ctx.db
          .insertInto('document_templates')
          .values({ name, entity_id, audience, layout: json(layout) })
          .returning('id')
          .executeTakeFirstOrThrow();
        await record(ctx, templateCreated, id, fields);
        return { id };
      }),
    ),

    implement(updateDocumentTemplate, (ctx, { id, version, ...fields }) =>
      inTransaction(ctx, async (ctx) => {
        await claimPlace(ctx, fields, id);
        const stored = await ctx.db
          .selectFrom('document_templates')
          .select('version')
          .where('id', '=', id)
          .executeTakeFirstOrThrow(() => notFound('template'));
        if (stored.version !== version) throw changedSinceLoaded('This template');
        const { name, entity_id, audience, ...layout } = fields;
        await ctx.db
          .updateTable('document_templates')
          .set({ name, entity_id, audience, layout: json(layout), version: version + 1 })
          .where('id', '=', id)
          .execute();
        await record(ctx, templateChanged, id, fields);
        return null;
      }),
    ),

    implement(deleteDocumentTemplate, (ctx, { id }) =>
      inTransaction(ctx, async (ctx) => {
        const deleted = await ctx.db
          .deleteFrom('document_templates')
          .where('id', '=', id)
          .returning('name')
          .executeTakeFirstOrThrow(() => notFound('template'));
        await record(ctx, templateDeleted, id, deleted);
        return null;
      }),
    ),
  ],
};
