import { createHmac } from 'node:crypto';
import type { MappedOpportunity } from '../../../src/core/features/crm/map-opportunity.ts';
import type { Fault } from './faults.ts';
import { findRow, INTEGRATION_USER_ID, type Org, type Row } from './org.ts';

export const DAILY_API_LIMIT = 100_000;

export interface CrmSettings {
  /** Where Headroom is. */
  appUrl: string;
  orgId: string;
  consumerSecret: string;
  clientId: string;
  clientSecret: string;
}

/** The state of a running mock. Tests may change it directly. */
export interface Crm {
  settings: CrmSettings;
  org: Org;
  now: () => string;
  fault: Fault | null;
  apiCalls: number;
  cursors: string[];
  /** Incrementing this invalidates the integration user's tokens. */
  tokenGeneration: number;
  /** Maps an opportunity as Headroom would now, for the page that inspects a launch. */
  readAsHeadroom?: (opportunityId: string) => Promise<MappedOpportunity | undefined>;
}

export interface Session {
  crm: Crm;
  userId: string;
}

export function tokenFor({ settings, tokenGeneration }: Crm, userId: string): string {
  const generation = userId === INTEGRATION_USER_ID ? tokenGeneration : 0;
  const proof = createHmac('sha256', settings.clientSecret).update(`${userId} ${generation}`).digest('base64url');
  return `${settings.orgId.slice(0, 15)}!${userId}.${proof}`;
}

export function userOfToken(crm: Crm, authorization: string = ''): Row | undefined {
  const [, token, userId = ''] = /^(?:Bearer|OAuth) (\w+!(\w+)\..+)$/.exec(authorization) ?? [];
  return token === tokenFor(crm, userId) ? findRow(crm.org, 'User', userId) : undefined;
}
