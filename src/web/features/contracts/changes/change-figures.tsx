import { type ReactNode, useMemo } from 'react';
import { formatMoney } from '../../../../core/foundation/money/format.ts';
import type { ContractChange } from '../../../../core/quote/changes/contract-change.ts';
import type { QuoteDetail } from '../../../../core/quote/operations.ts';
import { chargedNet, recurringChangeOf } from '../../../../core/quote/revenue.ts';
import { resultOf } from '../../../../core/quote/revisions/result-of.ts';
import { Detail, Details } from '../../../foundation/controls/layout/details.tsx';

/** A change's credit and charge, and what it does to recurring revenue. */
export function ChangeFigures({ detail, change }: { detail: QuoteDetail; change: ContractChange }): ReactNode {
  const { quote, lines, basis, frozen } = detail;
  const result = useMemo(
    () => resultOf({ fields: quote.fields, lines, basis }, frozen),
    [quote.fields, lines, basis, frozen],
  );
  const money = (amount: string): string => formatMoney(amount, result.currency_code);
  const recurring = recurringChangeOf(result, change);
  return (
    <Details>
      <Detail label="Credit" figure>
        {money(result.credit?.net ?? '0')}
      </Detail>
      <Detail label="Charge" figure>
        {money(chargedNet(result))}
      </Detail>
      <Detail label="Recurring revenue" figure>
        {`${recurring.startsWith('-') ? '' : '+'}${money(recurring)} a year`}
      </Detail>
    </Details>
  );
}
