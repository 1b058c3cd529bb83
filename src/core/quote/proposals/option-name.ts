import { MAX_NAME_LENGTH } from '../../foundation/api/schemas.ts';
import type { QuoteFields } from '../../reference/quote-fields/fields.ts';
import { buyersLanguage } from '../buyer/buyer.ts';

/** The quote's name, ending in the option's term instead of its own. The buyer reads it, so the term is in their language. */
export function usualOptionName(fields: QuoteFields, months: number | null): string {
  const language = fields.document_language ?? buyersLanguage(fields);
  function endingFor(length: number | null | undefined): string {
    if (!length || length < 0) return '';
    const [count, unit] = length % 12 === 0 ? [length / 12, 'year'] : [length, 'month'];
    return `, ${count.toLocaleString(language, { style: 'unit', unit, unitDisplay: 'long' })}`;
  }
  const { quote_name: name, contract_length } = fields;
  const [former, ending] = [endingFor(contract_length), endingFor(months)];
  const stem = name.endsWith(former) ? name.slice(0, name.length - former.length) : name;
  return stem.slice(0, MAX_NAME_LENGTH - ending.length) + ending;
}
