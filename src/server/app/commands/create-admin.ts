import { randomBytes } from 'node:crypto';
import * as z from 'zod';
import { parseInput } from '../../../core/foundation/api/parse-input.ts';
import { nameSchema, userEmailSchema } from '../../../core/foundation/api/schemas.ts';
import { userRolesChanged } from '../../../core/reference/identity/events.ts';
import { ROLE_LABELS } from '../../../core/reference/identity/roles.ts';
import { record } from '../../foundation/audit/record.ts';
import { inTransaction } from '../../foundation/platform/context.ts';
import { readEnvironment } from '../../foundation/platform/environment.ts';
import { replaceGrants } from '../../reference/identity/grants.ts';
import { hashPassword } from '../../reference/identity/passwords.ts';
import { createServer } from '../server/create-server.ts';

const adminSchema = z.object({ email: userEmailSchema, name: nameSchema });

export async function run([email, ...name]: string[]): Promise<void> {
  if (!email) throw new Error('Give an address: headroom create-admin EMAIL [NAME]');
  const admin = parseInput(adminSchema, { email, name: name.join(' ') || email.split('@')[0] });
  // Made here rather than given, so that it is in nobody's shell history.
  const password = randomBytes(15).toString('base64url');
  const password_hash = await hashPassword(password);

  const server = await createServer(readEnvironment(process.env));
  await inTransaction(server.ctx, async (ctx) => {
    const { id } = await ctx.db
      .insertInto('users')
      .values({ ...admin, password_hash, created_at: ctx.now() })
      .onConflict((conflict) => conflict.column('email').doNothing())
      .returning('id')
      .executeTakeFirstOrThrow(() => new Error(`There is already a user ${admin.email}. Use another address.`));
    await replaceGrants(ctx, id, [{ value: 'ROOT_ADMIN', assignment: null, assignment_value: [] }]);
    await record(ctx, userRolesChanged, id, { granted: [ROLE_LABELS.ROOT_ADMIN], removed: [] });
  }).finally(() => server.close());
  console.log(
    `${admin.email} is a root admin. Sign in with this password, then change it in your profile:\n${password}`,
  );
}
