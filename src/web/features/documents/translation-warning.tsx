import type { ReactNode } from 'react';
import { checkTranslations } from '../../../core/features/documents/operations.ts';
import { LANGUAGE_LABELS } from '../../../core/foundation/languages/language.ts';
import { listOfFirst } from '../../../core/foundation/text/words.ts';
import type { Quote } from '../../../core/quote/quote.ts';
import { useQuery } from '../../foundation/api/use-query.ts';
import { Banner } from '../../foundation/controls/feedback/banner.tsx';

const MAX_NAMED = 5;

function named(noun: string, names: readonly string[]): string[] {
  if (names.length === 0) return [];
  const quoted = names.map((name) => `“${name}”`);
  return [`the ${noun}${names.length > 1 ? 's' : ''} ${listOfFirst(quoted, MAX_NAMED)}`];
}

/** Tells the seller what the buyer will not read in their own language. */
export function TranslationWarning({ quote }: { quote: Quote }): ReactNode {
  const { data } = useQuery(checkTranslations, { id: quote.id });
  const missing = data ? [...named('product', data.products), ...named('clause', data.clauses)] : [];
  if (!data || missing.length === 0) return null;
  return (
    <Banner intent="warning">
      There is no {LANGUAGE_LABELS[data.language]} translation of {missing.join(', or of ')}, so the English is printed.
    </Banner>
  );
}
