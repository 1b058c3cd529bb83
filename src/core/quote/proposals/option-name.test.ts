import { expect, test } from 'vitest';
import { usualOptionName } from './option-name.ts';

test.each([
  ['Sites', 'en', 18, 'Sites, 18 months'],
  ['Sites, 3 years', 'en', 12, 'Sites, 1 year'],
  ['Werke, 3 Jahre', null, 24, 'Werke, 2 Jahre'],
  ['Werke', null, null, 'Werke'],
])('an option of “%s” in language %s, for %s months, is called “%s”', (quote_name, document_language, months, name) => {
  const buyer = { sales_channel: 'DIRECT', account_billing_address: { country: 'Germany' } };
  expect(usualOptionName({ ...buyer, quote_name, document_language, contract_length: 36 }, months)).toBe(name);
});
