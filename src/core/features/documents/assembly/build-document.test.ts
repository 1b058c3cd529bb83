import { expect, test } from 'vitest';
import { toPricingInput } from '../../../quote/pricing-input.ts';
import { explainLines } from '../../../reference/pricing/explain.ts';
import { BUILT_IN_LAYOUT } from '../../../reference/templates/layout.ts';
import type { TableBlock } from '../blocks.ts';
import { buildDocument } from './build-document.ts';
import { sampleSource } from './sample-source.ts';

test("the default has a summary first, one row for each product, and a bundle's options above its subtotal", () => {
  const source = sampleSource({
    layout: BUILT_IN_LAYOUT,
    audience: 'CUSTOMER',
    language: 'en',
    now: '2027-01-15T10:00:00Z',
  });
  const { blocks } = buildDocument({ ...source, explained: explainLines(toPricingInput(source.snapshot)) });
  const [summary, products] = blocks.filter((block): block is TableBlock => block.kind === 'table');
  expect(summary).toMatchObject({
    title: 'Summary',
    highlight: 'You save €30,020.00 on the list price of €297,500.00.',
  });
  expect(products!.rows.map(({ cells, depth = 0 }) => '  '.repeat(depth) + cells.join(' | '))).toEqual([
    'Network monitoring | 54,000.00 | 81,000.00 | 108,000.00 | 270,000.00 | 27,000.00 | 243,000.00',
    'Monitoring appliance | 15,300.00 | – | – | 17,000.00 | 1,700.00 | 15,300.00',
    '  Standard support | 3,060.00 | 3,060.00 | 3,060.00 | 10,200.00 | 1,020.00 | 9,180.00',
    '  Rack rails | 0.00 | – | – | 300.00 | 300.00 | Included',
    'Subtotal, Monitoring appliance | 24,480.00',
    'Total, excluding tax | €267,480.00',
  ]);
});
