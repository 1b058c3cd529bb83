import fc from 'fast-check';
import { expect, test } from 'vitest';
import { fillMergeFields, missingMergeFields, wordingSchema } from './merge-fields.ts';
import { parseWording, plainText } from './wording.ts';

const marked = (wording: string) =>
  parseWording(wording).map(({ marker, spans }) => [
    marker,
    spans
      .map(({ text, bold, italic }) => (bold || italic ? `${bold ? 'B' : ''}${italic ? 'I' : ''}(${text})` : text))
      .join(''),
  ]);

test.each([
  [
    'One\nline.\r\n\r\nTwo.',
    [
      [null, 'One\nline.'],
      [null, 'Two.'],
    ],
  ],
  [
    'Pay:\n- **now**\n2. *later*',
    [
      [null, 'Pay:'],
      ['•', 'B(now)'],
      ['2.', 'I(later)'],
    ],
  ],
  ['***both*** and **a *b* c**', [[null, 'BI(both) and B(a )BI(b)B( c)']]],
  ['2 * 3 * 4, a lone ** and \\*this\\*', [[null, '2 * 3 * 4, a lone ** and *this*']]],
  ['-5 degrees, C:\\temp', [[null, '-5 degrees, C:\\temp']]],
])('%j is formatted', (wording, blocks) => expect(marked(wording)).toEqual(blocks));

test('a merged value reads as it is, whatever signs it holds', () => {
  const value = fc.string({
    unit: fc.constantFrom('*', '**', '\\', '-', '1', '.', ' ', '\n', 'a', '$&', '{{country}}'),
    minLength: 1,
  });
  fc.assert(
    fc.property(value, (customer_name) => {
      const expected = customer_name.replace(/\s+/g, ' ').trim();
      fc.pre(expected !== '');
      const filled = fillMergeFields('{{customer_name}} and **{{ customer_name }}**', {
        customer_name,
        country: 'Elsewhere',
      });
      expect(plainText(filled)).toBe(`${expected} and ${expected}`);
      expect(parseWording(filled)).toMatchObject([
        {
          marker: null,
          spans: [
            { bold: false, italic: false },
            { bold: true, italic: false },
          ],
        },
      ]);
    }),
    { seed: 7, numRuns: 500 },
  );
});

test.each(['{{price}}', '{{constructor}}', '{{customer_name}', ' '])('%j is refused', (wording) => {
  expect(wordingSchema.safeParse(wording).success).toBe(false);
});

test('a merge field that a translation leaves out is named once, however it is spaced', () => {
  const english = '{{buyer_name}} pays in {{ payment_term_days }} days, or {{payment_term_days}} after delivery.';
  expect(missingMergeFields(english, '{{ buyer_name }} zahlt sofort.')).toEqual(['{{payment_term_days}}']);
  expect(missingMergeFields(english, 'In {{payment_term_days}} Tagen zahlt {{buyer_name}}.')).toEqual([]);
});
