import type { ReactNode } from 'react';
import { formatMoney } from '../../../core/foundation/money/format.ts';
import type { TaxEstimate } from '../../../core/reference/tax/estimate-tax.ts';
import { Muted } from '../../foundation/controls/layout/layout.tsx';

export function TaxNote({ estimate, currency }: { estimate: TaxEstimate; currency: string }): ReactNode {
  const { rates, tax, total_with_tax, without_rate } = estimate;
  const named = rates.map(({ name, rate_pct }) => `${name} ${rate_pct}%`).join(', ');
  return (
    <Muted>
      Estimated tax ({named}) is {formatMoney(tax, currency)}, which makes {formatMoney(total_with_tax, currency)} in
      all. {without_rate && `There is no tax rate for ${formatMoney(without_rate, currency)} of the price.`}
    </Muted>
  );
}
