import { addDays, addMinutes, DAY_MINUTES } from '../../src/core/time/dates.ts';
import { loadActor } from '../../src/server/identity/load-actor.ts';
import { hashPassword } from '../../src/server/identity/passwords.ts';
import { type Context, today, type UserContext } from '../../src/server/platform/context.ts';
import { DEMO_PASSWORD, DEMO_USERS } from './people.ts';

const THREE_YEARS_IN_MINUTES = 3 * 365 * DAY_MINUTES;

export async function seedUsers(ctx: Context): Promise<void> {
  const password_hash = await hashPassword(DEMO_PASSWORD);
  const created_at = addMinutes(ctx.now(), -THREE_YEARS_IN_MINUTES);
  for (const { email, name, roles, regions, partner_account_id } of DEMO_USERS) {
    const { id } = await ctx.db
      .insertInto('users')
      .values({ email, name, password_hash, partner_account_id, created_at })
      .returning('id')
      .executeTakeFirstOrThrow();
    const rows = roles.map((role, index) =>
      regions && index === 0
        ? { user_id: id, role, assignment: 'REGION' as const, assignment_values: regions }
        : { user_id: id, role, assignment: null, assignment_values: [] },
    );
    await ctx.db.insertInto('user_roles').values(rows).execute();
  }
  await seedPastHoliday(ctx);
}

async function seedPastHoliday(ctx: Context): Promise<void> {
  const [director, standIn] = [await actingAs(ctx, 'director'), await actingAs(ctx, 'director2')];
  await ctx.db
    .insertInto('delegations')
    .values({
      delegator_id: director.actor.id,
      delegate_id: standIn.actor.id,
      starts_on: addDays(today(ctx), -414),
      ends_on: addDays(today(ctx), -400),
      created_at: ctx.now(),
    })
    .execute();
}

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
