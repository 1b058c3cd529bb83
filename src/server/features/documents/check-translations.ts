import { clausesFor } from '../../../core/features/clauses/redact.ts';
import { checkTranslations } from '../../../core/features/documents/operations.ts';
import { productsBySku } from '../../../core/quote/pricing-input.ts';
import type { Quote } from '../../../core/quote/quote.ts';
import type { FrozenSnapshot } from '../../../core/quote/revisions/revision.ts';
import { implement } from '../../foundation/http/handler.ts';
import { type Context, inSnapshot } from '../../foundation/platform/context.ts';
import { loadContent, loadQuote } from '../../quote/record/load-quote.ts';
import { currentDocumentSettings } from '../../quote/revisions/document-settings.ts';
import { findRevision } from '../../quote/revisions/revisions.ts';
import { clausesForQuote } from '../../reference/clause-library/clauses-for-quote.ts';

type Printed = Pick<FrozenSnapshot, 'lines' | 'basis' | 'clauses' | 'document'>;

async function printedOf(ctx: Context, quote: Quote): Promise<Printed> {
  const frozen = await findRevision(ctx, quote.id, quote.revision);
  if (frozen) return frozen.snapshot;
  const content = await loadContent(ctx, quote);
  const draft = { ...content, clauses: await clausesForQuote(ctx, quote, content) };
  return { ...draft, document: await currentDocumentSettings(ctx, quote, draft) };
}

export const checkTranslationsHandler = implement(checkTranslations, (ctx, { id }) =>
  inSnapshot(ctx, async (ctx) => {
    const quote = await loadQuote(ctx, id);
    if (quote.quote_type === 'LEGACY') return { language: 'en' as const, products: [], clauses: [] };
    const { lines, basis, clauses, document } = await printedOf(ctx, quote);
    const { language = 'en', product_texts, clause_translations } = document;
    if (language === 'en') return { language, products: [], clauses: [] };
    const products = productsBySku(basis);
    return {
      language,
      products: [...new Set(lines.map(({ sku }) => sku))]
        .filter((sku) => !product_texts?.[sku]?.name)
        .map((sku) => products.get(sku)?.name ?? sku),
      clauses: clausesFor(ctx.actor, quote, clauses)
        .filter(({ id, change }) => change !== 'REMOVED' && !clause_translations?.[id])
        .map(({ title }) => title),
    };
  }),
);
