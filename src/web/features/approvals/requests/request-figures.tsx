import type { ReactNode } from 'react';
import type { RequestView } from '../../../../core/features/approvals/view.ts';
import { formatMoney, formatPercent } from '../../../../core/foundation/money/format.ts';
import { countOf } from '../../../../core/foundation/text/words.ts';
import { BILLING_LABELS } from '../../../../core/reference/quote-fields/fields.ts';
import { Details } from '../../../foundation/controls/layout/details.tsx';
import { Figure } from '../flow/figure.tsx';

type Figures = RequestView['figures'];

/** Free months and billing are left out unless one of the compared submissions departs from the usual. */
function inWords(figures: Figures, compared: readonly Figures[]): Record<string, string | undefined> {
  const { currency_code, margin_pct, payment_term_days, free_months = 0, billing_frequency = 'ANNUAL' } = figures;
  const isBilledYearly = compared.every((each) => (each.billing_frequency ?? 'ANNUAL') === 'ANNUAL');
  return {
    Discount: formatPercent(figures.discount_pct),
    'Worst line': formatPercent(figures.worst_line_pct),
    'Net total': formatMoney(figures.net, currency_code),
    'Given away': formatMoney(figures.given_away, currency_code),
    Margin: margin_pct === undefined ? undefined : margin_pct === null ? 'Unknown' : formatPercent(margin_pct),
    Term: countOf(figures.term_months, 'month'),
    'Free months': compared.some((each) => each.free_months) ? String(free_months) : undefined,
    Billing: isBilledYearly ? undefined : BILLING_LABELS[billing_frequency],
    'Payment term': payment_term_days === null ? undefined : countOf(payment_term_days, 'day'),
  };
}

/** What an approver weighs, each beside what it was in the submission before. */
export function RequestFigures({ request, previous }: { request: RequestView; previous?: RequestView }): ReactNode {
  const compared = previous ? [request.figures, previous.figures] : [request.figures];
  const before = previous ? inWords(previous.figures, compared) : {};
  return (
    <Details>
      {Object.entries(inWords(request.figures, compared)).map(
        ([label, value]) =>
          value && (
            <Figure
              key={label}
              label={label}
              value={value}
              remark={before[label] && before[label] !== value && `was ${before[label]}`}
            />
          ),
      )}
    </Details>
  );
}
