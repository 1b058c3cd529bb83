import type { LaunchRefusal } from '../../../../core/features/crm/launch-refusals.ts';
import { toLongId } from '../../../../core/features/crm/record-id.ts';
import { hasCode, messageOf } from '../../../../core/foundation/api/errors.ts';
import { withAsciiDomain } from '../../../../core/foundation/text/email-addresses.ts';
import type { Context } from '../../../foundation/platform/context.ts';
import { startSession } from '../../../reference/identity/sessions.ts';
import { noteOrgCurrency } from '../mapping/load-mapping.ts';
import { askForHolder, interactive } from '../salesforce/connection.ts';
import { logRefusal, type Refused } from './refusal-log.ts';
import { type CanvasRequest, readSignedRequest } from './signed-request.ts';
import { userOfLaunch } from './user-links.ts';

interface Admitted {
  token: string;
  request: CanvasRequest;
}

/** Salesforce words it as "ip restricted" or as "Access from current IP address is not allowed". */
const NAMES_IP_RESTRICTION = /\bip[ _](restricted|address)/i;

/**
 * A signed request has no usable timestamp and is sent again on reload, so its freshness is proved by checking its
 * token.
 */
async function proveToken(ctx: Context, { client, context }: CanvasRequest): Promise<Refused | null> {
  try {
    const holder = await askForHolder(interactive(ctx), client.oauthToken);
    if ('refusal' in holder) {
      const reason = NAMES_IP_RESTRICTION.test(holder.refusal) ? 'ip_restricted' : 'dead_token';
      return { reason, detail: `Salesforce answered: ${holder.refusal}` };
    }
    const isTheirs = holder.userId === context.user.userId && holder.orgId === context.organization.organizationId;
    return isTheirs ? null : { reason: 'dead_token', detail: 'The token belongs to another user.' };
  } catch (error) {
    if (hasCode(error, 'UNAVAILABLE')) return { reason: 'no_answer', detail: messageOf(error) };
    throw error;
  }
}

async function checkLaunch(ctx: Context, signedRequest: string): Promise<Admitted | Refused> {
  const { CANVAS_CONSUMER_SECRET, SALESFORCE_ORG_ID, SALESFORCE_URL } = ctx.env;
  if (!CANVAS_CONSUMER_SECRET || !SALESFORCE_ORG_ID || !SALESFORCE_URL) return { reason: 'not_set_up' };
  const request = readSignedRequest(signedRequest, CANVAS_CONSUMER_SECRET);
  if (typeof request === 'string') return { reason: request };

  const { userId: id, fullName, email: givenEmail } = request.context.user;
  const email = givenEmail ? withAsciiDomain(givenEmail.trim()) : null;
  const user = { id, name: fullName ?? email ?? 'Unnamed user', email };
  const { organizationId, currencyIsoCode, multicurrencyEnabled } = request.context.organization;
  if (organizationId !== toLongId(SALESFORCE_ORG_ID))
    return { reason: 'other_org', user, detail: `It came from the org ${organizationId}.` };
  const refused = await proveToken(ctx, request);
  if (refused) return { ...refused, user };
  if (currencyIsoCode && multicurrencyEnabled === false) await noteOrgCurrency(ctx, currencyIsoCode);
  const userId = await userOfLaunch(ctx, user);
  return userId ? { token: await startSession(ctx, userId), request } : { reason: 'unknown_user', user };
}

/** Starts a session for a Canvas launch, or logs and says why not. */
export async function admit(ctx: Context, signedRequest: string): Promise<Admitted | LaunchRefusal> {
  const outcome = await checkLaunch(ctx, signedRequest);
  if ('token' in outcome) return outcome;
  await logRefusal(ctx, outcome);
  return outcome.reason;
}
