import { strToU8, zipSync } from 'fflate';
import { expect, test } from 'vitest';
import { getBacktest } from '../../../src/core/features/approvals/policy-operations.ts';
import {
  applyConfig,
  backtestConfig,
  compareConfig,
  exportConfig,
} from '../../../src/core/features/config-transfer/operations.ts';
import { searchAuditTrail } from '../../../src/core/reference/settings/operations.ts';
import { draftRules } from '../../support/approvals.ts';
import type { Client } from '../../support/client.ts';
import { type Config, configIn, zipOf } from '../../support/config-files.ts';
import { addQuote, submit } from '../../support/quotes.ts';
import { startTestApp } from '../../support/test-app.ts';

const fileOf = (config: Config) => new File([zipOf(config)], 'staging.zip');
const exportOf = async (user: Client, ...areas: string[]) =>
  configIn(await user.download(exportConfig, { areas: areas.length > 0 ? areas : undefined }));
const compare = (user: Client, config: Config) => user.upload(compareConfig, {}, fileOf(config));
const apply = (user: Client, config: Config, digest?: string) => user.upload(applyConfig, { digest }, fileOf(config));
const named = (items: Config, name: string) => items.find((item) => item.name === name);

// Only the first test changes `other`, and no test changes the configuration of `app`.
const [app, other] = [await startTestApp(), await startTestApp()];
const [admin, desk] = [await app.as('admin'), await app.as('dealdesk')];

test('every area is compared in words, applied and audited, and then nothing differs', async () => {
  const root = await other.as('admin');
  const config = await exportOf(root);
  config.settings.quote_validity_days = 45;
  config['payment-terms'].pop();
  config['tax-rates'][0].rate_pct = '21';
  config['quote-form'].fields.push({ field: 'project', label: 'Project', group: 'Deal', renderer: 'TextInput' });
  config['partner-programme'][0].reseller_pct = '11';
  config['product-rules'].shift();
  config.bundles[0].definition.groups[0].name = 'Renamed group';
  config.clauses.reverse();
  config.clauses[0].wording += ' And more.';
  config['document-templates'] = [];
  config['approval-rules'].rules[0].condition = {
    match: 'all',
    conditions: [{ field: 'project', operator: 'is_known' }],
  };
  config['salesforce-mapping'].default_payment_days = 45;

  const { areas, problems, digest } = await compare(root, config);
  expect(problems).toEqual([]);
  expect(areas.flatMap(({ changes }) => changes)).toEqual(
    expect.arrayContaining([
      { part: 'Setting "Days a quote is valid"', before: '30', after: '45' },
      expect.objectContaining({ part: 'Order of the clauses' }),
      expect.objectContaining({ part: 'Field "project"', before: null }),
    ]),
  );
  expect((await exportOf(root, 'settings')).settings.quote_validity_days).toBe(30);

  await apply(root, config, digest);
  expect((await compare(root, config)).areas).toEqual([]);
  expect((await root.call(searchAuditTrail, {})).entries[0]!.summary).toMatch(
    /^Applied the configuration in staging.zip/,
  );

  // The field and the rule that tests it can go together.
  const back = await exportOf(admin, 'quote-form', 'approval-rules');
  await apply(root, back);
  expect((await compare(root, back)).areas).toEqual([]);
});

test('a fault in a late area leaves the earlier ones as they were', async () => {
  const before = await exportOf(admin);
  const config = structuredClone(before);
  config.settings.support_pct = '25';
  config['approval-rules'].rules[0].group = 'Nobody';
  expect((await compare(admin, config)).problems).toEqual([
    expect.stringMatching(/^Approval rules: .*a group that does not exist/),
  ]);
  await expect(apply(admin, config)).rejects.toThrow('a group that does not exist');
  expect(await exportOf(admin)).toEqual(before);
});

test('what the target lacks is named, and is added only from its description and by its own admin', async () => {
  const config = await exportOf(desk, 'approval-rules');
  config['approval-rules'].sku_approvals.push({ sku: 'NEW-1', group: 'Legal' });
  expect((await compare(desk, config)).problems).toEqual([
    expect.stringContaining('the product "NEW-1", which this installation lacks'),
  ]);

  const [model] = (await exportOf(admin, 'bundles')).prerequisites.products;
  config.prerequisites.products.push({ ...model, sku: 'NEW-1', name: 'Newcomer' });
  expect(await compare(desk, config)).toMatchObject({
    lacks: ['The product NEW-1, Newcomer. Applying adds it, without a price.'],
    problems: [expect.stringContaining('Your roles do not allow adding')],
  });
});

test('each area needs its own role, and margin rules need sight of margin', async () => {
  const [it, withMargin] = [await app.as('it'), await exportOf(desk, 'approval-rules')];
  expect(Object.keys(await exportOf(it))).not.toContain('approval-rules');
  await expect(compare(it, withMargin)).rejects.toThrow('Your roles do not cover approval-rules.json');
  await expect(compare(admin, withMargin)).rejects.toThrow('only someone who may see margin');

  const blind = await exportOf(admin, 'approval-rules');
  expect(JSON.stringify(blind)).not.toMatch(/margin_pct|Low or unknown/);
  expect((await compare(desk, blind)).areas).toEqual([]);
  const target = await startTestApp();
  blind['approval-rules'].reminder_hours = 12;
  delete blind['approval-rules'].omits_margin_rules;
  await apply(await target.as('admin'), blind);
  const { rules, reminder_hours } = (await exportOf(await target.as('dealdesk'), 'approval-rules'))['approval-rules'];
  expect([reminder_hours, named(rules, 'Low or unknown margin')]).toEqual([
    12,
    named(withMargin['approval-rules'].rules, 'Low or unknown margin'),
  ]);

  await draftRules(await target.as('dealdesk'), () => ({ reminder_hours: 6 }));
  await expect(apply(await target.as('dealdesk'), withMargin)).rejects.toThrow('They have a draft here');
});

test('the incoming rules are backtested on this history, and are refused if something changed after the comparison', async () => {
  await submit(await app.as('rep'), await addQuote(app, { fields: { discount_pct: '8' } }));
  const config = await exportOf(desk, 'approval-rules');
  named(config['approval-rules'].rules, "Beyond a seller's discount").condition.conditions[0].value = '5';
  const { id } = await desk.upload(backtestConfig, { from: '2027-01-01', to: '2027-01-31' }, fileOf(config));
  await app.runJobs();
  expect((await desk.call(getBacktest, { id })).result!.rerouted).toMatchObject([
    { published: 'Nobody', draft: 'Sales director' },
  ]);
  await expect(apply(desk, config, 'of another difference')).rejects.toThrow('has changed since you compared it');
});

test.each([
  ['settings.json', '{"support_pct": "20",}', 'settings.json is not JSON'],
  ['settings.json', '{"suport_pct": "20"}', 'suport_pct'],
  ['promotions.json', '[{"name": "A"}]', 'promotions.json, item 1, "discount_pct"'],
  ['settings.json', '{"support_pct": 22.5}', 'quotation marks, as "22.5"'],
  ['slas.json', '[{"id": "A", "name": "A\\u0000", "is_active": true}]', /slas\.json: .*null character/],
  ['prices.json', '[]', 'Headroom does not know prices.json'],
  ['export.zip', 'not a zip', 'is not a ZIP file'],
])('a bad %s is refused with its cause', async (name, text, cause) => {
  await expect(admin.upload(compareConfig, {}, new File([text], name))).rejects.toThrow(cause);
});

test('a folder that Windows or macOS has saved and zipped reads the same, and a huge one is refused', async () => {
  const text = JSON.stringify((await exportOf(admin, 'settings')).settings, null, 2).replaceAll('\n', '\r\n');
  const zipped = (files: Record<string, Uint8Array>) => new File([Buffer.from(zipSync(files))], 'config.zip');
  const saved = { 'config/settings.json': strToU8(`\ufeff${text}`), '__MACOSX/config/._settings.json': strToU8('x') };
  expect((await admin.upload(compareConfig, {}, zipped(saved))).areas).toEqual([]);
  await expect(admin.upload(compareConfig, {}, zipped({ 'settings.json': new Uint8Array(21 << 20) }))).rejects.toThrow(
    'at most 20 MB',
  );
});
