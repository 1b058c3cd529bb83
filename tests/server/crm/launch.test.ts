import { describe, expect, test } from 'vitest';
import { type Launch, sign, signedRequest } from '../../../mocks/crm/pages/canvas/signed-request.ts';
import { crmUserId } from '../../../mocks/demo/company/crm-records.ts';
import { OPPORTUNITY_IDS } from '../../../mocks/demo/company/opportunities.ts';
import { linkCrmUser, listCrmUsers, unlinkCrmUser } from '../../../src/core/features/crm/admin-operations.ts';
import { renewCanvasSession, startFrameSession } from '../../../src/core/features/crm/frame.ts';
import { listLaunchRefusals } from '../../../src/core/features/crm/launch-refusals.ts';
import { getOpportunity, searchOpportunities } from '../../../src/core/features/crm/operations.ts';
import { introspect } from '../../../src/core/reference/session/operations.ts';
import { salesforceOrigins } from '../../../src/server/features/crm/launch/frame-origins.ts';
import { clientOf } from '../../support/client.ts';
import { startConnectedApp } from './connected-app.ts';

const PORTAL = 'https://portal.example.com';
const PARTNER_SITE = 'https://partners.example.com';
const { app, crm, salesforce } = await startConnectedApp({ EMBED_ORIGINS: PORTAL, CANVAS_ORIGINS: PARTNER_SITE });
const DEAL = OPPORTUNITY_IDS.twoTierEmea;

function requestOf(userId: string, launch: Partial<Launch> = {}) {
  const user = crm.org.tables.User[userId]!;
  return signedRequest(crm, { shape: 'aura', user, opportunityId: DEAL, origin: salesforce.url, ...launch });
}

async function pageOf(response: Response) {
  const text = await response.text();
  const boot = /data-boot="([^"]+)"/.exec(text)?.[1]?.replace(/&#(\d+);/g, (_all, code) => String.fromCharCode(code));
  return { status: response.status, headers: response.headers, text, boot: boot && JSON.parse(boot) };
}
const post = async (signed_request: string) =>
  pageOf(await fetch(`${app.url}/canvas`, { method: 'POST', body: new URLSearchParams({ signed_request }) }));
const launch = (login: string, changes?: Partial<Launch>) => post(requestOf(crmUserId(login), changes));
const emailOf = async (token: string) => (await clientOf(app.url, token).call(introspect, {})).user.email;
const sessions = async () => (await app.ctx.db.selectFrom('sessions').select('user_id').execute()).length;

/** The request with its payload changed, and correctly signed. */
function resigned(
  request: string,
  change: (payload: { client: Record<string, unknown>; context: { user: object } }) => void,
) {
  const payload = JSON.parse(Buffer.from(request.split('.')[1]!, 'base64').toString());
  change(payload);
  return sign(payload, crm.settings.consumerSecret);
}

describe('a Canvas launch', () => {
  test.each([
    [{ shape: 'aura' }, DEAL, `/cpq/grid/quotes/${DEAL}/ref`],
    [{ shape: 'page_layout' }, DEAL, `/cpq/grid/quotes/${DEAL}/ref`],
    [{ shape: 'no_record' }, null, '/cpq/grid/quotes/ref'],
    [{ opportunityId: '001000000000001AAA' }, null, '/cpq/grid/quotes/ref'],
    [{ parameters: { action: 'create' } }, DEAL, `/cpq/create-quote/new/${DEAL}/ref`],
    [{ parameters: { quoteId: '../../admin' } }, DEAL, `/cpq/grid/quotes/${DEAL}/ref`],
  ] as const)('%j signs the seller in, and starts in the right place', async (changes, opportunityId, startPath) => {
    const { status, boot } = await launch('rep', changes);
    expect([status, boot]).toMatchObject([200, { host: 'canvas', opportunityId, startPath }]);
    expect(await emailOf(boot.token)).toBe('rep@example.com');
  });

  test('sets no cookie, hides Salesforce’s token, and may be framed by the org alone', async () => {
    const { headers, text } = await launch('rep');
    expect([headers.get('set-cookie'), headers.get('x-frame-options')]).toEqual([null, null]);
    expect(headers.get('content-security-policy')).toMatch(
      new RegExp(`frame-ancestors ${salesforce.url} ${PARTNER_SITE}$`),
    );
    expect(text).not.toContain(`!${crmUserId('rep')}`);
    expect(salesforceOrigins('https://acme--uat.sandbox.my.salesforce.com').slice(1)).toEqual([
      'https://acme--uat.sandbox.lightning.force.com',
      'https://acme--uat--c.sandbox.vf.force.com',
      'https://acme--uat.sandbox.my.site.com',
      'https://acme--uat.sandbox.my.salesforce-setup.com',
    ]);
  });

  test('tells Headroom the currency of an org that has only one', async () => {
    Object.assign(crm.org, { isMultiCurrency: false, currency: 'GBP' });
    await launch('rep');
    const { fields } = await (await app.as('rep')).call(getOpportunity, { id: DEAL, refresh: true });
    expect(fields.currency_code).toBe('GBP');
  });

  test('takes any text and unknown fields, and asks only the configured My Domain', async () => {
    const request = resigned(requestOf(crmUserId('rep')), ({ client, context }) => {
      Object.assign(client, { instanceUrl: `${app.url}/not-salesforce`, novelty: null });
      Object.assign(context.user, { fullName: '見本 ??>>~~ Müller' });
    });
    expect(request.split('.')[1]).toMatch(/[+/]/);
    expect((await post(request)).status).toBe(200);
  });

  const anotherUsersToken = () =>
    resigned(requestOf(crmUserId('rep')), ({ context }) =>
      Object.assign(context.user, { userId: crmUserId('dealdesk') }),
    );
  test.each([
    [() => launch('rep', { shape: 'wrong_signature' }), 401, 'signature is wrong'],
    [() => post('no-dot'), 401, 'signature is wrong'],
    [() => post(sign([], crm.settings.consumerSecret)), 400, 'cannot be read'],
    [() => launch('rep', { shape: 'other_org' }), 403, 'another Salesforce org'],
    [() => launch('rep', { shape: 'dead_token' }), 401, 'session has ended'],
    [() => post(anotherUsersToken()), 401, 'session has ended'],
    [() => Object.assign(crm, { fault: 'ip_restricted' }) && launch('rep'), 403, 'Your session is fine'],
    [() => launch('stranger'), 403, 'does not know you'],
    [() => launch('admin'), 403, 'does not know you'],
    [() => Object.assign(crm, { fault: 'outage' }) && launch('rep'), 424, 'could not confirm'],
    [
      async () => pageOf(await fetch(`${app.url}/canvas?_sfdc_canvas_auth=user_approval_required`)),
      403,
      'pre-authorise',
    ],
  ])('refusal %# is a page that says why, and no session', async (send, status, words) => {
    const before = await sessions();
    const page = await send();
    expect([page.status, page.boot, await sessions()]).toEqual([status, undefined, before]);
    expect(page.text).toContain(words);
  });

  test('that is refused is counted for the admin, by reason and user, and never with its token', async () => {
    await app.ctx.db.deleteFrom('crm_launch_refusals').execute();
    await launch('rep');
    await launch('rep', { shape: 'dead_token' });
    await launch('rep', { shape: 'wrong_signature' });
    await fetch(`${app.url}/embed?origin=${encodeURIComponent(`https://\0${'x'.repeat(500)}`)}`);
    crm.fault = 'ip_restricted';
    await launch('rep2');
    await launch('rep2');
    const listed = await (await app.as('it')).call(listLaunchRefusals, {});
    expect(
      listed
        .map((row) => [row.reason, row.crm_user_name, row.times, row.detail])
        .sort(([left], [right]) => String(left).localeCompare(String(right))),
    ).toEqual([
      ['dead_token', 'Robin Sample', 1, 'Salesforce answered: 403 Bad_OAuth_Token'],
      ['forged', null, 1, null],
      [
        'ip_restricted',
        'Remy Placeholder',
        2,
        'Salesforce answered: 403 Access from current IP address is not allowed',
      ],
      ['origin_not_allowed', null, 1, `https:// ${'x'.repeat(191)}`],
    ]);
  });

  test('can be traded for a new session', async () => {
    const { token } = await app.stranger.call(renewCanvasSession, { signed_request: requestOf(crmUserId('rep')) });
    expect(await emailOf(token)).toBe('rep@example.com');
    const signed_request = requestOf(crmUserId('rep'), { shape: 'dead_token' });
    await expect(app.stranger.call(renewCanvasSession, { signed_request })).rejects.toThrow('session has ended');
  });
});

describe('user links', () => {
  const newCrmUser = (Email: string) => salesforce.save('User', { Name: 'New Person', Email, IsActive: true }).Id;

  test('an address links a seller once, and the link then holds whatever the address', async () => {
    await app.ctx.db.deleteFrom('crm_users').where('id', '=', crmUserId('rep2')).execute();
    expect(await emailOf((await launch('rep2')).boot.token)).toBe('rep2@example.com');
    salesforce.save('User', { Email: 'gam@example.com' }, crmUserId('rep2'));
    expect(await emailOf((await launch('rep2')).boot.token)).toBe('rep2@example.com');
    expect((await post(requestOf(newCrmUser('rep2@example.com')))).status).toBe(403);
  });

  test.each(['it', 'cfo', 'dealdesk2', 'catalog', 'useradmin'])(
    'an address never opens %s’s account',
    async (login) => {
      expect((await post(requestOf(newCrmUser(`${login}@example.com`)))).status).toBe(403);
    },
  );

  test('an admin links whom an address may not, but never above their own powers', async () => {
    const [it, root, cfo] = await Promise.all(['it', 'admin', 'cfo'].map((login) => app.as(login)));
    const crm_user_id = newCrmUser('cfo@example.com');
    for (const { user } of [root!, cfo!]) {
      await expect(it!.call(linkCrmUser, { crm_user_id, user_id: user.id })).rejects.toThrow('Ask a root admin');
    }
    await root!.call(linkCrmUser, { crm_user_id, user_id: cfo!.user.id });
    expect(await emailOf((await post(requestOf(crm_user_id))).boot.token)).toBe('cfo@example.com');
    expect(await it!.call(listCrmUsers, {})).toContainEqual(
      expect.objectContaining({ id: crm_user_id, user_name: 'Cameron Figment' }),
    );
  });

  test('unlinking ends the sessions and the teams, and only linking brings them back', async () => {
    const [it, crm_user_id, id] = [await app.as('it'), crmUserId('rep2'), OPPORTUNITY_IDS.rep2Apj];
    salesforce.save('User', { Email: 'rep2@example.com' }, crm_user_id);
    const { token } = (await launch('rep2')).boot;
    await it.call(unlinkCrmUser, { crm_user_id });
    await expect(emailOf(token)).rejects.toMatchObject({ code: 'SESSION_EXPIRED' });
    expect((await launch('rep2')).status).toBe(403);
    const rep2 = await app.as('rep2');
    await expect(rep2.call(getOpportunity, { id })).rejects.toMatchObject({ code: 'NOT_FOUND' });
    await it.call(linkCrmUser, { crm_user_id, user_id: rep2.user.id });
    expect(await rep2.call(getOpportunity, { id })).toMatchObject({ id });
  });
});

describe('the RPC frame', () => {
  test('is served to the allowed origins only, and holds no session', async () => {
    const allowed = await pageOf(await fetch(`${app.url}/embed?origin=${PORTAL}`));
    expect(allowed.boot).toMatchObject({ host: 'rpc', parentOrigin: PORTAL });
    expect(allowed.boot.token).toBeUndefined();
    expect(allowed.headers.get('content-security-policy')).toMatch(new RegExp(`frame-ancestors ${PORTAL}$`));
    const other = await pageOf(await fetch(`${app.url}/embed?origin=${PORTAL}.example.org`));
    expect([other.status, other.boot]).toEqual([403, undefined]);
  });

  test('a bearer token cannot be traded for another', async () => {
    await expect((await app.as('rep')).call(startFrameSession, {})).rejects.toMatchObject({ code: 'REFUSED' });
  });
});

describe('the mirror', () => {
  test('as seeded is what the REST API gives', async () => {
    const rep = await app.as('rep');
    const id = OPPORTUNITY_IDS.twoTierJapan;
    const seeded = await rep.call(getOpportunity, { id });
    expect(await rep.call(getOpportunity, { id: id.slice(0, 15), refresh: true })).toEqual(seeded);
    expect(seeded.fields).toMatchObject({
      ...{ sales_channel: 'T2', contracting_entity_id: 'LTD', currency_code: 'JPY', payment_term_days: 60 },
      ...{ end_customer_name: '見本電機株式会社', shipping_country_id: 'JP', sales_director_name: 'Dana Example' },
      ...{ contract_start_date: '2027-02-01', products_evaluated_list: ['Secure Access', 'Monitoring'] },
    });
  });

  test('follows the CRM, and stands in when it is down or has lost the record', async () => {
    const rep = await app.as('rep');
    const { id } = await salesforce.addOpportunity();
    const name = async () => (await rep.call(getOpportunity, { id, refresh: true })).name;
    salesforce.save('Opportunity', { Name: 'Renamed' }, id);
    for (const fault of ['outage', 'limit_exceeded'] as const) {
      crm.fault = fault;
      expect(await name()).not.toBe('Renamed');
    }
    await expect(rep.call(getOpportunity, { id: '006000000009999AAA', refresh: true })).rejects.toMatchObject({
      code: 'UNAVAILABLE',
    });
    crm.fault = 'expired_token';
    expect(await name()).toBe('Renamed');
    delete crm.org.tables.Opportunity[id];
    expect(await name()).toBe('Renamed');
  });

  test('takes a change of team within the hour', async () => {
    const { id } = await salesforce.addOpportunity({ name: 'Handed over', team: ['rep'] });
    salesforce.save('Opportunity', { OwnerId: crmUserId('rep2') }, id);
    for (const { Id, OpportunityId } of salesforce.rows('OpportunityTeamMember')) {
      if (OpportunityId === id) delete crm.org.tables.OpportunityTeamMember[Id];
    }
    await app.runJobs();
    const found = async (login: string) =>
      (await (await app.as(login)).call(searchOpportunities, { text: 'handed' })).length;
    expect([await found('rep'), await found('rep2')]).toEqual([0, 1]);
  });

  test('shows a partner its own deals, and no amount further up the channel', async () => {
    const partner = await app.as('partner');
    const deals = await partner.call(searchOpportunities, {});
    expect(new Set(deals.map(({ account_name }) => account_name))).toEqual(
      new Set(['Banque d’Exemple & Cie', 'Musterwerke Süd AG']),
    );
    const { fields } = await partner.call(getOpportunity, { id: OPPORTUNITY_IDS.renewalEmea });
    expect(fields).not.toHaveProperty('opp_amount_to_be_renewed__c');
    const id = OPPORTUNITY_IDS.oneTierUk;
    await expect(partner.call(getOpportunity, { id, refresh: true })).rejects.toMatchObject({ code: 'NOT_FOUND' });
  });
});
