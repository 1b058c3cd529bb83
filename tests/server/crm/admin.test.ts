import { mkdtemp, readdir, readFile, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { describe, expect, onTestFinished, test } from 'vitest';
import { OBJECT_NAMES, SCHEMA } from '../../../mocks/crm/org/schema.ts';
import { OPPORTUNITY_IDS } from '../../../mocks/demo/company/opportunities.ts';
import {
  findCrmOpportunities,
  getCrmConnection,
  getCrmMapping,
  listCrmFields,
  previewCrmMapping,
  saveCrmMapping,
  testCrmConnection,
} from '../../../src/core/features/crm/admin-operations.ts';
import { DEFAULT_MAPPING, type Mapping } from '../../../src/core/features/crm/mapping.ts';
import { getOpportunity } from '../../../src/core/features/crm/operations.ts';
import { createQuote } from '../../../src/core/quote/operations.ts';
import { writeSalesforcePackage } from '../../../src/server/features/crm/package/write-package.ts';
import { startConnectedApp } from './connected-app.ts';

const { app, crm } = await startConnectedApp();
const [it, rep] = [await app.as('it'), await app.as('rep')];
const { inbound, outbound, value_maps } = DEFAULT_MAPPING;

async function save(changes: Partial<Mapping>) {
  const { version } = await it.call(getCrmMapping, {});
  return it.call(saveCrmMapping, { version, mapping: { ...DEFAULT_MAPPING, ...changes } });
}

describe('the connection test', () => {
  const unpassed = async () => (await it.call(testCrmConnection, {})).filter(({ outcome }) => outcome !== 'passed');

  test('passes all but the launch, which has yet to happen', async () => {
    expect(await unpassed()).toMatchObject([{ step: 'Canvas launch', outcome: 'warning' }]);
  });

  test.each([
    [{ SALESFORCE_CLIENT_ID: undefined }, null, 'Settings', 'Set SALESFORCE_CLIENT_ID'],
    [{ SALESFORCE_CLIENT_SECRET: 'wrong' }, null, 'Sign-in', 'invalid client credentials'],
    [{ SALESFORCE_ORG_ID: '00D000000000002' }, null, 'Sign-in', 'not the one in SALESFORCE_ORG_ID'],
    [{}, 'outage', 'Sign-in', 'unavailable'],
    [{}, 'limit_exceeded', 'API access', 'used up its API requests'],
  ] as const)('with %j and the fault %s stops at %s', async (settings, fault, step, words) => {
    const before = { ...app.ctx.env };
    onTestFinished(() => void Object.assign(app.ctx.env, before));
    Object.assign(app.ctx.env, settings);
    crm.fault = fault;
    const [first, ...rest] = await unpassed();
    expect(first).toMatchObject({ step, outcome: 'failed', finding: expect.stringContaining(words) });
    expect(new Set(rest.map(({ outcome }) => outcome))).toEqual(new Set(['skipped']));
  });

  test('names what an org lacks, and that org can still quote', async () => {
    const opportunity_id = OPPORTUNITY_IDS.twoTierEmea;
    await rep.call(getOpportunity, { id: opportunity_id, refresh: true });
    crm.org.removed = ['Opportunity.Region__c', 'Account.SLA__c', 'OpportunityTeamMember', 'Product2.Headroom_Key__c'];
    const { questions } = await rep.call(getOpportunity, { id: opportunity_id, refresh: true });
    expect(Object.keys(questions).sort()).toEqual(['contracting_entity_id', 'opportunity_region']);
    const quote = await rep.call(createQuote, { opportunity_id, fields: { contracting_entity_id: 'GMBH' } });
    expect(quote.fields).toMatchObject({ sales_channel: 'T2', sla: '24/7' });
    const report = (await unpassed()).flatMap(({ details = [] }) => details).join('\n');
    for (const name of ['Region__c', 'Reseller__r.SLA__c', 'Product2.Headroom_Key__c']) expect(report).toContain(name);
  });

  test('the settings count calls and hold no secret', async () => {
    const connection = await it.call(getCrmConnection, {});
    expect(connection.usage).toMatchObject([{ day: '2027-01-15', org_used: crm.apiCalls, org_limit: 100_000 }]);
    expect(connection.usage[0]!.calls).toBeGreaterThanOrEqual(crm.apiCalls);
    expect(JSON.stringify(connection)).not.toContain('headroom-demo');
  });
});

describe('the mapping', () => {
  test('offers every default field, from the org’s own description', async () => {
    const offered = (await it.call(listCrmFields, {})).map(({ path }) => path);
    expect(offered).toEqual(expect.arrayContaining(Object.values({ ...inbound, ...outbound }).filter(Boolean)));
  });

  test.each([
    [{ inbound: { ...inbound, champion__c: 'Nope__c' } }, 'no such field'],
    [{ inbound: { ...inbound, is_public_sector: 'Name' } }, 'a checkbox is needed'],
    [{ inbound: { ...inbound, champion__c: 'Name FROM User' } }, 'Choose a Salesforce field'],
    [{ outbound: { ...outbound, start_date: 'CreatedDate' } }, 'cannot write to it'],
    [{ outbound: { ...outbound, list_total: 'Amount' } }, 'may not overwrite'],
    [{ outbound: { ...outbound, list_total: 'Headroom_ACV__c' } }, 'Another value is written to it'],
    [
      { added: [{ name: 'discount_pct', label: 'Discount', kind: 'percent' as const, path: 'M_S_Percentage__c' }] },
      'form has no such field',
    ],
    [{ value_maps: { ...value_maps, entity: [{ from: 'EMEA', to: 'SARL' }] } }, '“SARL” does not exist'],
  ])('refuses bad change %#', async (changes, words) => {
    await expect(save(changes)).rejects.toMatchObject({ code: 'VALIDATION', message: expect.stringContaining(words) });
  });

  test('is previewed without effect, then saved, audited and applied', async () => {
    const id = OPPORTUNITY_IDS.unknownRegion;
    const changes = {
      value_maps: { ...value_maps, entity: [{ from: 'polar', to: 'LTD' }] },
      inbound: { ...inbound, contract_start_date: 'CloseDate' },
      added: [{ name: 'procurement_email', label: 'Procurement email', kind: 'text' as const, path: 'Owner.Email' }],
    };
    const expected = {
      contracting_entity_id: 'LTD',
      contract_start_date: '2027-01-31',
      procurement_email: 'rep@example.com',
    };
    const { given, saved } = await it.call(previewCrmMapping, {
      opportunity_id: id,
      mapping: { ...DEFAULT_MAPPING, ...changes },
    });
    expect([given.fields, saved.fields.contract_start_date]).toMatchObject([expected, null]);
    expect((await rep.call(getOpportunity, { id })).fields.contract_start_date).toBeNull();

    expect(await save(changes)).toEqual({ version: 1 });
    await app.runJobs();
    expect((await rep.call(getOpportunity, { id })).fields).toMatchObject(expected);
    const entry = await app.ctx.db
      .selectFrom('audit_entries')
      .selectAll()
      .where('type', '=', 'crm.mapping_saved')
      .executeTakeFirstOrThrow();
    expect(entry.summary).toContain('Contract start date from CloseDate');
    await expect(it.call(saveCrmMapping, { version: 0, mapping: DEFAULT_MAPPING })).rejects.toMatchObject({
      code: 'STALE',
    });
  });

  test.each([
    ["O'Pretend", 1],
    ['見本', 1],
    ["' OR Name != '", 0],
    ['%', 0],
    ['\\', 0],
    [OPPORTUNITY_IDS.oneTierUk.slice(0, 15), 1],
  ])('searching for %s is searching for that text', async (text, count) => {
    expect(await it.call(findCrmOpportunities, { text })).toHaveLength(count);
  });
});

test('the package is filled in for one deployment, and has the fields that the mock has', async () => {
  const folder = await mkdtemp(join(tmpdir(), 'headroom-package-'));
  onTestFinished(() => rm(folder, { recursive: true }));
  const details = {
    url: 'https://quotes.example.com/',
    user: 'integration@example.com.uat1',
    contact: 'it@example.com',
  };
  await expect(writeSalesforcePackage(folder, { ...details, url: 'http://quotes.example.com' })).rejects.toThrow(
    'https',
  );
  await writeSalesforcePackage(folder, { ...details, optional_fields: true });
  await expect(writeSalesforcePackage(folder, details)).rejects.toThrow('not empty');

  const files = (await readdir(folder, { recursive: true })).filter((path) => /\.\w+$/.test(path));
  const text = (await Promise.all(files.map((path) => readFile(join(folder, path), 'utf8')))).join();
  expect(text).toContain('<canvasUrl>https://quotes.example.com/canvas</canvasUrl>');
  expect(text).toContain('>integration@example.com.uat1<');
  expect(text).not.toContain('{{');
  expect(JSON.parse(await readFile(join(folder, 'sfdx-project.json'), 'utf8')).packageDirectories).toHaveLength(2);
  const packaged = files.flatMap((path) => /(\w+)\Wfields\W(\w+)\./.exec(path)?.slice(1).join('.') ?? []);
  const mocked = OBJECT_NAMES.flatMap((object) =>
    SCHEMA[object].fields.flatMap(({ name }) => (name.startsWith('Headroom_') ? `${object}.${name}` : [])),
  );
  expect(packaged.sort()).toEqual(mocked.sort());

  await writeSalesforcePackage(join(folder, 'plain'), details);
  expect(await readdir(join(folder, 'plain'))).toEqual(['force-app', 'sfdx-project.json']);
  expect(await readFile(join(folder, 'plain', 'sfdx-project.json'), 'utf8')).not.toContain('optional-fields');
});
