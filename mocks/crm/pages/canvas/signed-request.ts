import { createHmac } from 'node:crypto';
import { type Crm, tokenFor } from '../../org/crm.ts';
import type { Row } from '../../org/org.ts';

export const LAUNCH_LABELS = {
  aura: 'Aura wrapper',
  page_layout: 'Page layout',
  no_record: 'No record',
  approval_required: 'Approval required',
  wrong_signature: 'Wrong signature',
  other_org: 'Another org',
  dead_token: 'Dead token',
} as const;
export type LaunchShape = keyof typeof LAUNCH_LABELS;

export const shapeOf = (name: string = ''): LaunchShape =>
  Object.hasOwn(LAUNCH_LABELS, name) ? (name as LaunchShape) : 'aura';

export const CANVAS_INSTANCE_ID = '_:Headroom:canvasapp';

export interface Launch {
  shape: LaunchShape;
  user: Row;
  opportunityId: string;
  /** The origin of the frame around Headroom's own. */
  origin: string;
  parameters?: Record<string, string | undefined>;
}

function environmentOf({ shape, opportunityId, origin, parameters }: Launch): object {
  const common = { sublocation: null, locationUrl: origin, dimensions: { width: '100%', height: '640px' } };
  if (shape === 'no_record') return { ...common, displayLocation: null, record: {}, parameters: { ...parameters } };
  if (shape !== 'page_layout') {
    return { ...common, displayLocation: 'Aura', record: {}, parameters: { ...parameters, recordId: opportunityId } };
  }
  const record = { attributes: { type: 'Opportunity' }, Id: opportunityId.slice(0, 15) };
  return { ...common, displayLocation: 'PageLayout', record, parameters: { ...parameters } };
}

export function sign(payload: object, secret: string): string {
  const encoded = Buffer.from(JSON.stringify(payload)).toString('base64');
  return `${createHmac('sha256', secret).update(encoded).digest('base64')}.${encoded}`;
}

/** The same launch gives the same request, as it does when Salesforce reloads a frame. */
export function signedRequest(crm: Crm, launch: Launch): string {
  const { shape, user, origin } = launch;
  const data = '/services/data/v62.0/';
  const payload = {
    algorithm: 'HMACSHA256',
    issuedAt: shape === 'page_layout' ? -1_234_567 : null,
    userId: user.Id.slice(0, 15),
    client: {
      oauthToken: shape === 'dead_token' ? 'revoked' : tokenFor(crm, user.Id),
      refreshToken: null,
      instanceId: CANVAS_INSTANCE_ID,
      instanceUrl: origin,
      targetOrigin: origin,
    },
    context: {
      user: {
        userId: user.Id,
        userName: user.Username,
        email: user.Email,
        fullName: user.Name,
        locale: 'en_US',
        timeZone: 'UTC',
      },
      organization: {
        organizationId: shape === 'other_org' ? '00D000000000999EAA' : crm.settings.orgId,
        currencyIsoCode: crm.org.currency,
        multicurrencyEnabled: crm.org.isMultiCurrency,
      },
      environment: environmentOf(launch),
      application: { name: 'Headroom', developerName: 'Headroom', authType: 'SIGNED_REQUEST' },
      links: { restUrl: data, sobjectUrl: `${data}sobjects/`, queryUrl: `${data}query/` },
    },
  };
  return sign(payload, shape === 'wrong_signature' ? 'another secret' : crm.settings.consumerSecret);
}
