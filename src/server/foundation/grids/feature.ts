import { deleteView, listSavedViews, saveView } from '../../../core/foundation/grids/view-operations.ts';
import { implement } from '../http/handler.ts';
import type { Feature } from '../platform/feature.ts';

export const grids: Feature = {
  handlers: [
    implement(listSavedViews, (ctx, { module }) =>
      ctx.db
        .selectFrom('saved_views')
        .select(['id', 'name', 'query'])
        .where('user_id', '=', ctx.actor.id)
        .where('module', '=', module)
        .orderBy('name')
        .execute(),
    ),
    implement(saveView, async (ctx, view) => {
      await ctx.db
        .insertInto('saved_views')
        .values({ ...view, user_id: ctx.actor.id })
        .onConflict((conflict) => conflict.columns(['user_id', 'module', 'name']).doUpdateSet({ query: view.query }))
        .execute();
      return null;
    }),
    implement(deleteView, async (ctx, { id }) => {
      await ctx.db.deleteFrom('saved_views').where('id', '=', id).where('user_id', '=', ctx.actor.id).execute();
      return null;
    }),
  ],
};
