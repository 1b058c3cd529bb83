import { afterAll, expect, test } from 'vitest';
import { joinedTables } from '../../support/joined-tables.ts';
import { startReceiver } from '../../support/receiver.ts';
import { startTestApp, type TestApp } from '../../support/test-app.ts';
import type { AccessTable } from '../access/callers.ts';
import { addRecords } from './add-records.ts';
import { extremeValue, type Schema } from './extreme-value.ts';
import { recordFinder } from './real-records.ts';

type Values = Record<string, unknown>;

const receiver = await startReceiver();
afterAll(receiver.close);
const start = () => startTestApp({ WEBHOOK_PRIVATE_HOSTS: receiver.host });
const apps = { high: await start(), low: await start() };

const allowed = await joinedTables<AccessTable>('access');
const callerOf = (name: string) =>
  ['dealdesk', 'admin'].find((login) => allowed[name]!.includes(login)) ?? allowed[name]!.at(-1)!;

const document = await (await fetch(`${apps.high.url}/api/openapi.json`)).json();

/** Operations that freeze a quote, lock it or remove a record run last, in this order, to leave the others their records. */
const RUN_LAST = [
  /^(issue-budgetary|submit)-quote$/,
  /^(move-quote|set-quote-lock|set-user-disabled)$/,
  /^(delete|remove|discard|withdraw|revoke|retire|unlink|end|decline)-/,
  /^delete-sign-in-provider$/,
];
const turnOf = (name: string) => RUN_LAST.findLastIndex((pattern) => pattern.test(name));
const operations = Object.keys(document.paths)
  .filter((path) => document.paths[path].post)
  .map((path) => {
    const { operationId: name, parameters } = document.paths[path].post;
    const body: Schema = document.components.schemas[`${name}.input`];
    const inPath = parameters.filter((parameter: { in: string }) => parameter.in === 'path');
    const schema: Schema = {
      ...body,
      properties: { ...body.properties, ...Object.fromEntries(inPath.map((part) => [part.name, part.schema])) },
      required: [...(body.required ?? []), ...inPath.map((part) => part.name)],
    };
    return { name: name as string, path, schema };
  })
  .filter(({ name }) => name !== 'logout')
  .sort((left, right) => turnOf(left.name) - turnOf(right.name));

/** Sends the input, then again without each optional field that was refused, so that the other fields get further. */
async function send(app: TestApp, token: string, operation: (typeof operations)[number], input: Values) {
  const { path, schema } = operation;
  const inPath = (key: string) => path.includes(`{${key}}`);
  const address = path.replace(/\{(\w+)\}/g, (_part, key) => encodeURIComponent(String(input[key]).slice(0, 40)));
  const response = await fetch(app.url + address, {
    method: 'POST',
    headers: { 'content-type': 'application/json', authorization: `Bearer ${token}` },
    body: JSON.stringify(input, (key, value) => (inPath(key) ? undefined : value)),
  });
  const text = await response.text();
  if (response.status !== 400) return response.status;
  const refused = Object.keys(JSON.parse(text).error.fields ?? {}).map((field) => field.split('.')[0]!);
  const kept = Object.entries(input).filter(([key]) => !refused.includes(key) || schema.required?.includes(key));
  return kept.length < Object.keys(input).length ? send(app, token, operation, Object.fromEntries(kept)) : 400;
}

test.each(['high', 'low'] as const)('no operation fails on real records and input at the %s edge', async (edge) => {
  const app = apps[edge];
  const recordsFor = await recordFinder(app, await addRecords(app, `http://${receiver.host}/`));
  const outcomes = new Map<string, number[]>();
  for (const operation of operations) {
    const { name, schema } = operation;
    const extreme = extremeValue(document, schema, edge === 'high') as Values;
    const { token } = await app.as(callerOf(name));
    const takes = (key: string) => key in extreme || (key in schema.properties! && /(id|version)$/.test(key));
    const inputs = new Map<string, Values>();
    for (const names of await recordsFor(name)) {
      const wanted = Object.entries(names).filter(([key]) => takes(key));
      inputs.set(JSON.stringify(wanted), { ...extreme, ...Object.fromEntries(wanted) });
    }
    const statuses: number[] = [];
    for (const input of inputs.values()) {
      if (!statuses.includes(200)) statuses.push(await send(app, token, operation, input));
    }
    outcomes.set(name, statuses);
  }

  const namesWhere = (isSo: (statuses: number[]) => boolean) =>
    [...outcomes].flatMap(([name, statuses]) => (isSo(statuses) ? name : []));
  const failing = namesWhere((statuses) => statuses.some((status) => status >= 500));
  const neverFindingARecord = namesWhere((statuses) => statuses.every((status) => status === 404));
  expect({ failing, neverFindingARecord }).toEqual({ failing: [], neverFindingARecord: [] });
});
