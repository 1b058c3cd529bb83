import type { Quote } from './quote.ts';
import type { QuoteStatus } from './status.ts';

export type Routable = Pick<
  Quote,
  'id' | 'quote_type' | 'deal_type' | 'status_id' | 'pre_archive_status_id' | 'is_coterm' | 'is_renewal'
>;

const SCREEN_OF_DRAFT: Partial<Record<QuoteStatus, string>> = {
  INCOMPLETE: 'configure-quote',
  SH_HW_CONFIG: 'configure-sh-hw',
  TNC: 'terms-condition',
};

export function summaryPath(quote: Pick<Quote, 'id' | 'quote_type'>): string {
  return `/cpq/${quote.quote_type === 'LEGACY' ? 'legacy-quote-summary' : 'quote-summary'}/${quote.id}/${quote.quote_type}`;
}

/** Shows a quote in any state, and needs only its id. */
export function viewPath(quoteId: string): string {
  return `/cpq/view-quote/${quoteId}/ref`;
}

/** The screen for the quote's present step. A draft has none when the configure steps are suppressed. */
export function routeByState(quote: Routable, suppressConfigureSteps: boolean): string | null {
  const status = quote.pre_archive_status_id ?? quote.status_id;
  const draftScreen = SCREEN_OF_DRAFT[status];
  if (quote.quote_type === 'LEGACY' || !draftScreen) return summaryPath(quote);
  if (suppressConfigureSteps) return null;
  if (status === 'INCOMPLETE' && (quote.is_coterm || quote.is_renewal)) {
    return `/cpq/configure-renewal-${quote.is_coterm ? 'coterm-' : ''}quote/${quote.id}/${quote.deal_type}`;
  }
  return `/cpq/${draftScreen}/${quote.id}/${quote.quote_type}`;
}

/** Where a link to the quote leads: its step, or the view page when the steps are suppressed. */
export function quotePath(quote: Routable, suppressConfigureSteps: boolean = false): string {
  return routeByState(quote, suppressConfigureSteps) ?? viewPath(quote.id);
}

export function quotesPath(opportunityId?: string | null): string {
  return `/cpq/grid/quotes/${opportunityId ? `${opportunityId}/` : ''}ref`;
}

export function createQuotePath(opportunityId?: string | null): string {
  return `/cpq/create-quote/new/${opportunityId ? `${opportunityId}/` : ''}ref`;
}

export function comparePath(quoteId: string): string {
  return `/cpq/compare-quotes/${quoteId}/ref`;
}
