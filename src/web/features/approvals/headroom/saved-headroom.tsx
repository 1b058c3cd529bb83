import { type ReactNode, useMemo } from 'react';
import type { QuoteDetail } from '../../../../core/quote/operations.ts';
import { toBaselineInput, toPricingInput } from '../../../../core/quote/pricing-input.ts';
import { exposureOf } from '../../../../core/reference/pricing/discretionary.ts';
import { priceQuote } from '../../../../core/reference/pricing/price-quote.ts';
import { useCan } from '../../../foundation/session/session.ts';
import { HeadroomPanel } from './headroom-panel.tsx';
import type { LiveFigures } from './use-headroom.ts';

function figuresOf({ quote, lines, basis, current_basis }: QuoteDetail): LiveFigures | null {
  const content = { fields: quote.fields, lines, basis };
  const offer = toPricingInput(content);
  try {
    return {
      content,
      totals: priceQuote(offer).totals,
      exposure: exposureOf(offer, toBaselineInput(content, current_basis ?? basis)),
    };
  } catch {
    // Today's catalog no longer prices one of its lines. Submitting says which.
    return null;
  }
}

/** Who would approve a draft as it is saved, for the steps that do not edit its price. */
export function SavedHeadroom({ detail }: { detail: QuoteDetail }): ReactNode {
  const isShown = useCan('see_internal_details');
  const figures = useMemo(() => isShown && figuresOf(detail), [isShown, detail]);
  return figures && <HeadroomPanel quote={detail.quote} {...figures} />;
}
