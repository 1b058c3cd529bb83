import { expect, test } from 'vitest';
import * as z from 'zod';
import { quoteFieldsSchema } from '../../reference/quote-fields/fields.ts';
import { parseInput } from './parse-input.ts';

test.each<[z.ZodType, unknown, string]>([
  [quoteFieldsSchema.shape.contract_length, 61, 'Enter at most 60.'],
  [z.int().min(1), 0, 'Enter 1 or more.'],
  [z.number().positive(), 0, 'Enter more than 0.'],
  [z.int(), 1.5, 'Enter a whole number.'],
  [z.int(), 1e21, 'This number is too large.'],
  [z.string().max(2), 'abc', 'Use at most 2 characters.'],
  [z.string().min(1), '', 'Please enter a value.'],
  [z.string(), undefined, 'Please enter a value.'],
  [z.array(z.int()).min(1), [], 'Give at least 1 item.'],
  [z.enum(['csv', 'xlsx']), 'pdf', 'Choose csv or xlsx.'],
  [z.enum(['csv', 'xlsx']), '', 'Please choose from the list.'],
  [z.uuid(), 'x', 'This is not a valid id.'],
  [z.union([z.int(), z.boolean()]), 'x', 'This value is not one that can be used here.'],
  [z.int().max(3, 'Three will do.'), 4, 'Three will do.'],
])('any schema refuses in plain words (%#)', (schema, value, message) => {
  expect(schema.safeParse(value).error?.issues[0]?.message).toBe(message);
});

test('a refusal names its field in words, and gives its path to programs', () => {
  const schema = z.object({ lines: z.array(z.object({ unit_count: z.int().max(5) })) });
  expect(() => parseInput(schema, { lines: [{ unit_count: 1 }, { unit_count: 6 }] })).toThrow(
    expect.objectContaining({
      message: 'Unit count of item 2: Enter at most 5.',
      fields: { 'lines.1.unit_count': 'Enter at most 5.' },
    }),
  );
});
