import { copyLegacyQuote } from '../../../core/features/contracts/import-operations.ts';
import { withSortKeys } from '../../../core/features/line-editor/line-order.ts';
import { quoteCopied } from '../../../core/quote/events.ts';
import { nameOfCopy } from '../../../core/reference/quote-fields/fields.ts';
import { linesOfCopy, loadLegacyQuote } from '../../features/contracts/legacy-quotes.ts';
import { headerFrom, raiseOnce } from '../../features/contracts/raise-quote.ts';
import { record } from '../../foundation/audit/record.ts';
import { implement } from '../../foundation/http/handler.ts';
import { today } from '../../foundation/platform/context.ts';
import { insertQuote } from '../../quote/record/insert-quote.ts';
import { loadQuote } from '../../quote/record/load-quote.ts';
import { freshOpportunity } from './create-quote.ts';

export const copyLegacyQuoteHandler = implement(
  copyLegacyQuote,
  async (ctx, { id, opportunity_id, copy_id, support }) => {
    const quote = await loadQuote(ctx, id);
    const lines = withSortKeys(linesOfCopy(await loadLegacyQuote(ctx, id), support));
    const opportunity = await freshOpportunity(ctx, opportunity_id);
    return raiseOnce(ctx, copy_id, async (ctx, copyId) => {
      const header = await headerFrom(ctx, opportunity, {
        quote_name: nameOfCopy(quote.fields),
        contract_length: quote.fields.contract_length ?? 12,
        ...(!opportunity.fields.contract_start_date && { contract_start_date: today(ctx) }),
      });
      await insertQuote(ctx, { ...header, id: copyId, lines });
      await record(ctx, quoteCopied, copyId, { original_id: id, original_number: quote.number });
    });
  },
);
