import { AppError, invalidField } from '../../../../core/foundation/api/errors.ts';
import type { ProviderFields } from '../../../../core/reference/identity/providers/provider-operations.ts';
import type { Context } from '../../../foundation/platform/context.ts';
import { isLoopback } from '../../../foundation/platform/loopback.ts';
import { isRootAdmin } from '../user-guards.ts';

const SHARED_ENTRA_ISSUER = /^https:\/\/login\.microsoftonline\.com\/(common|organizations|consumers)\b/i;

export function requireRightToManage(ctx: Context, { admits_root_admins }: ProviderFields): void {
  if (admits_root_admins && !isRootAdmin(ctx)) {
    throw new AppError('FORBIDDEN', 'Only a root admin may set up or change a provider that root admins use.');
  }
}

function checkIssuer(issuer: string): void {
  const { protocol, hostname } = new URL(issuer);
  if (protocol !== 'https:' && !isLoopback(hostname)) throw invalidField('issuer', 'Enter an https address.');
  if (SHARED_ENTRA_ISSUER.test(issuer)) {
    throw invalidField(
      'issuer',
      "This issuer also accepts other companies' accounts. Use the one with your tenant's ID.",
    );
  }
}

export async function checkProvider(
  ctx: Context,
  provider: ProviderFields & { id?: string; last_sign_in_at?: string | null },
): Promise<void> {
  requireRightToManage(ctx, provider);
  checkIssuer(provider.issuer);
  for (const other of await ctx.db.selectFrom('sign_in_providers').select(['id', 'name', 'domains']).execute()) {
    if (other.id === provider.id) continue;
    if (other.name.toLowerCase() === provider.name.toLowerCase()) {
      throw invalidField('name', 'Another provider has this name.');
    }
    const shared = provider.domains.find((domain) => other.domains.includes(domain));
    if (shared) throw invalidField('domains', `${shared} belongs to ${other.name}. A domain has one provider.`);
  }
  if (provider.is_required && !provider.last_sign_in_at) {
    throw invalidField(
      'is_required',
      'Someone must sign in with this issuer and client before they can be required. Otherwise a mistake would lock everyone out.',
    );
  }
}
