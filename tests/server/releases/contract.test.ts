import { expect, test } from 'vitest';
import { startTestApp } from '../../support/test-app.ts';
import { contractBreaks, type OpenApi } from './contract-breaks.ts';
import { readReleased } from './released-files.ts';

const app = await startTestApp();
const released: OpenApi = readReleased('openapi.json.gz');

/** Correcting a wrong result is no break. Each correction that shows in the contract is listed here, with its reason. */
const CORRECTIONS = [
  // The release refused to raise a draft whose contracting entity was unknown. Only such a draft lacks the field.
  /output(\.quote)?\.fields\.contracting_entity_id may now be absent$/,
];

test('every operation, input and output of the release is still there, and no input has become required', async () => {
  const current = await (await fetch(`${app.url}/api/openapi.json`)).json();
  const breaks = contractBreaks(released, current);
  expect(breaks.filter((found) => !CORRECTIONS.some((correction) => correction.test(found)))).toEqual([]);
});

test('the comparison reports each kind of break, and allows additions', () => {
  const changed: OpenApi = readReleased('openapi.json.gz');
  const schemaOf = (name: string) => changed.components.schemas[name]!;
  const move = schemaOf('move-quote.input');
  move.properties!.optional_note = { type: 'string' };
  move.properties!.action!.enum!.push('new_action');
  schemaOf('get-quote.output').properties!.new_part = { type: 'string' };
  expect(contractBreaks(released, changed)).toEqual([]);

  delete changed.paths['/metrics'];
  delete move.properties!.purchase_order;
  move.required!.push('optional_note');
  move.properties!.version = { type: 'string' };
  move.properties!.action!.enum = move.properties!.action!.enum!.filter((action) => action !== 'book');
  delete schemaOf('get-quote.output').properties!.lines!.items!.properties!.sku;
  schemaOf('get-quote-version.output').required = [];
  expect(contractBreaks(released, changed)).toEqual(
    expect.arrayContaining([
      'get-metrics was removed from GET /metrics',
      'move-quote input.purchase_order was removed',
      'move-quote input.optional_note is now required',
      'move-quote input.version is no longer of type integer',
      'move-quote input.action no longer accepts book',
      'get-quote output.lines[].sku was removed',
      'get-quote-version output.version may now be absent',
    ]),
  );
});
