import { toLongId } from '../../../../core/features/crm/record-id.ts';
import { hasCode } from '../../../../core/foundation/api/errors.ts';
import { withAsciiDomain } from '../../../../core/foundation/text/email-addresses.ts';
import type { Context } from '../../../foundation/platform/context.ts';
import { startSession } from '../../../reference/identity/sessions.ts';
import { identify, interactive } from '../salesforce/connection.ts';
import type { Refusal } from './refusals.ts';
import { type CanvasRequest, readSignedRequest } from './signed-request.ts';
import { userOfLaunch } from './user-links.ts';

/** A signed request carries no usable time and comes again on reload, so its token is what shows that it is fresh. */
async function proveToken(ctx: Context, { client, context }: CanvasRequest): Promise<Refusal | null> {
  try {
    const holder = await identify(interactive(ctx), client.oauthToken);
    const isTheirs = holder?.userId === context.user.userId && holder.orgId === context.organization.organizationId;
    return isTheirs ? null : 'dead_token';
  } catch (error) {
    if (hasCode(error, 'UNAVAILABLE')) return 'no_answer';
    throw error;
  }
}

/** Starts a session for a Canvas launch, or says why not. */
export async function admit(
  ctx: Context,
  signedRequest: string,
): Promise<{ token: string; request: CanvasRequest } | Refusal> {
  const { CANVAS_CONSUMER_SECRET, SALESFORCE_ORG_ID, SALESFORCE_URL } = ctx.env;
  if (!CANVAS_CONSUMER_SECRET || !SALESFORCE_ORG_ID || !SALESFORCE_URL) return 'not_set_up';
  const request = readSignedRequest(signedRequest, CANVAS_CONSUMER_SECRET);
  if (typeof request === 'string') return request;
  const { user, organization } = request.context;
  if (organization.organizationId !== toLongId(SALESFORCE_ORG_ID)) return 'other_org';
  const refusal = await proveToken(ctx, request);
  if (refusal) return refusal;
  const email = user.email ? withAsciiDomain(user.email.trim()) : null;
  const userId = await userOfLaunch(ctx, { id: user.userId, name: user.fullName ?? email ?? 'Unnamed user', email });
  return userId ? { token: await startSession(ctx, userId), request } : 'unknown_user';
}
