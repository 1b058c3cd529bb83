import { addDays, addMinutes, DAY_MINUTES } from '../../../src/core/foundation/time/dates.ts';
import { type Context, today } from '../../../src/server/foundation/platform/context.ts';
import { hashPassword } from '../../../src/server/reference/identity/passwords.ts';
import { actingAs } from '../company/acting-as.ts';
import { DEMO_PASSWORD, DEMO_USERS } from '../company/people.ts';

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
