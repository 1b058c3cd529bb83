import type { ReactNode } from 'react';
import { getReportHeadlines, type ReportFilters } from '../../../core/features/reports/operations.ts';
import { formatMoney } from '../../../core/foundation/money/format.ts';
import { countOf } from '../../../core/foundation/text/words.ts';
import { useQuery } from '../../foundation/api/use-query.ts';
import { Loadable } from '../../foundation/controls/feedback/loadable.tsx';
import { HeadlineFigures } from '../../foundation/controls/layout/headline-figures.tsx';

const percentOrNone = (percent: string | null): string => (percent === null ? '—' : `${percent}%`);

export function ReportHeadlines({ filters }: { filters: ReportFilters }): ReactNode {
  const headlines = useQuery(getReportHeadlines, { filters }, { keepPreviousData: true });
  return (
    <Loadable query={headlines}>
      {({ open, accepted, discount_pct, acceptance_pct }) => (
        <HeadlineFigures
          figures={[
            { label: 'Pipeline', value: formatMoney(open.net_usd, 'USD'), note: countOf(open.count, 'open deal') },
            { label: 'Accepted', value: formatMoney(accepted.net_usd, 'USD'), note: countOf(accepted.count, 'deal') },
            { label: 'Average discount', value: percentOrNone(discount_pct), note: 'Of accepted deals, by value' },
            { label: 'Acceptance rate', value: percentOrNone(acceptance_pct), note: 'Of deals accepted or expired' },
          ]}
        />
      )}
    </Loadable>
  );
}
