import type { PriceBasis } from '../../../quote/price-basis.ts';
import { toBaselineInput, toPricingInput } from '../../../quote/pricing-input.ts';
import type { QuoteContent } from '../../../quote/quote.ts';
import { discretionaryDiscount } from '../../../reference/pricing/discretionary.ts';
import { priceQuote } from '../../../reference/pricing/price-quote.ts';
import { type Deal, dealFacts, priceFacts, testedTotals } from '../facts.ts';
import { withoutMarginRules } from '../margin-rules.ts';
import type { HeadroomContext } from '../operations.ts';
import type { Group } from '../policy.ts';
import { route } from '../route.ts';

/** Everything besides a draft's content that is needed to say who would approve it. */
export interface Forecaster {
  context: Pick<HeadroomContext, 'policy' | 'added_fields' | 'clause_facts' | 'usd_rate' | 'standing'>;
  deal: Deal;
  /** Today's prices and rates. */
  current: PriceBasis;
}

/** The groups that the rules would ask, in order. Margin rules are left out, so that nothing can be learnt of them. */
export function groupsAsked({ context, deal, current }: Forecaster, content: QuoteContent): Group[] {
  const offer = toPricingInput(content);
  const discretionary = discretionaryDiscount(offer, toBaselineInput(content, current));
  const facts = {
    ...dealFacts(deal, content, context.added_fields),
    ...priceFacts({
      totals: testedTotals(priceQuote(offer)),
      discretionary,
      usd_rate: context.usd_rate,
      margin_pct: null,
    }),
    ...context.clause_facts,
  };
  const { steps } = route(withoutMarginRules(context.policy), facts);
  return steps.flat().map(({ group }) => group);
}

/** The groups that would be asked, except those whose earlier approval still covers the saved draft. */
export function groupsToDecide(forecaster: Forecaster, saved: QuoteContent): Group[] {
  return groupsAsked(forecaster, saved).filter(({ id }) => !forecaster.context.standing[id]);
}
