import type { ReactNode } from 'react';
import {
  backgroundInWords,
  caseInWords,
  getDealBackground,
} from '../../../../core/features/approvals/business-case.ts';
import type { RequestView } from '../../../../core/features/approvals/view.ts';
import type { Quote } from '../../../../core/quote/quote.ts';
import { useQuery } from '../../../foundation/api/use-query.ts';
import { Loadable } from '../../../foundation/controls/feedback/loadable.tsx';
import { Detail, Details } from '../../../foundation/controls/layout/details.tsx';
import { Card } from '../../../foundation/controls/layout/page.tsx';
import { ComparableRange, useComparableDeals } from '../../guidance/comparable-deals.tsx';

const MAX_SHORT_LENGTH = 60;

export function LabelledTexts({ parts }: { parts: [label: string, text: string][] }): ReactNode {
  return (
    <Details wide>
      {parts.map(([label, text]) => (
        <Detail key={label} label={label} long={text.length > MAX_SHORT_LENGTH}>
          {text}
        </Detail>
      ))}
    </Details>
  );
}

/** The business case, the account's history with us, and the discounts of similar deals. */
export function DealBackground({ quote, request }: { quote: Quote; request: RequestView }): ReactNode {
  const background = useQuery(getDealBackground, { quote_id: quote.id });
  const deals = useComparableDeals(quote);
  return (
    <Card title="The business case">
      <LabelledTexts parts={caseInWords(request.business_case)} />
      <Loadable query={background}>{(loaded) => <LabelledTexts parts={backgroundInWords(loaded)} />}</Loadable>
      {deals && <ComparableRange deals={deals} />}
    </Card>
  );
}
