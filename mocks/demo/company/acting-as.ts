import type { Context, UserContext } from '../../../src/server/foundation/platform/context.ts';
import { loadActor } from '../../../src/server/reference/identity/load-actor.ts';

/** The context of a demo user, named by what comes before the `@`. */
export async function actingAs(ctx: Context, login: string): Promise<UserContext> {
  const user = await ctx.db
    .selectFrom('users')
    .select('id')
    .where('email', '=', `${login}@example.com`)
    .executeTakeFirst();
  const actor = user && (await loadActor(ctx, user.id));
  if (!actor) throw new Error(`The demo has no active user "${login}".`);
  return { ...ctx, actor };
}
