import { nameOfActor } from '../../../../core/foundation/audit/event.ts';
import { listOf } from '../../../../core/foundation/text/words.ts';
import type { ProviderFields } from '../../../../core/reference/identity/providers/provider-operations.ts';
import { queueMail } from '../../../foundation/mail/queue-mail.ts';
import type { UserContext } from '../../../foundation/platform/context.ts';
import { userIsActive } from '../active-users.ts';

/** Whether a change lets the provider vouch for someone new, or lets someone new speak for it. */
export function widensTrust(before: ProviderFields, after: ProviderFields): boolean {
  return (
    after.issuer !== before.issuer ||
    after.client_id !== before.client_id ||
    after.domains.some((domain) => !before.domains.includes(domain)) ||
    (after.is_enabled && !before.is_enabled)
  );
}

/** Whoever controls a provider can act as its users, so those who administer users hear of it at once. */
export async function tellUserAdmins(ctx: UserContext, provider: ProviderFields, deed: string): Promise<void> {
  const admins = await ctx.db
    .selectFrom('users')
    .innerJoin('user_roles', 'user_id', 'users.id')
    .select('email')
    .distinct()
    .where('role', 'in', ['ROOT_ADMIN', 'USER_ADMIN'])
    .where('id', '<>', ctx.actor.id)
    .where(userIsActive)
    .execute();
  const subject = `${nameOfActor(ctx.actor)} ${deed} the sign-in provider ${provider.name}`;
  const paragraphs = [
    `${subject}, at ${provider.issuer}.`,
    `Whoever controls it can act as the users at ${listOf(provider.domains)}, with their roles.`,
    'If you did not expect this, have a root admin turn the provider off under Administration, Company sign-in.',
  ];
  for (const { email } of admins) await queueMail(ctx, { to: email, subject, paragraphs });
}
