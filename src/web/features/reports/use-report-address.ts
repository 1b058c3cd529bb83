import { useSearchParams } from 'react-router-dom';
import type { BarPart, ReportFilters } from '../../../core/features/reports/operations.ts';
import { isIsoDate } from '../../../core/foundation/time/dates.ts';

export interface ReportAddress {
  get: (name: string) => string;
  /** An empty value removes its name. */
  change: (changes: Record<string, string | undefined>) => void;
  filters: ReportFilters;
  /** The bar whose rows are open. */
  part?: BarPart;
}

/** The report, its filters and the open bar live in the address, so that Back returns to them from a quote. */
export function useReportAddress(): ReportAddress {
  const [params, setParams] = useSearchParams();
  const given = (name: string): string | undefined => params.get(name) ?? undefined;
  // A year passes through 0002 and 0020 while it is typed.
  const date = (name: string): string | undefined => (isIsoDate(given(name) ?? '') ? given(name) : undefined);
  const choices = { region: given('region'), channel: given('channel'), deal_type: given('deal_type') };
  const bar = given('bar');
  return {
    get: (name) => given(name) ?? '',
    change(changes) {
      const entries = Object.entries({ ...Object.fromEntries(params), ...changes });
      setParams(
        entries.filter((entry): entry is [string, string] => Boolean(entry[1])),
        { replace: true },
      );
    },
    filters: { from: date('from'), to: date('to'), ...choices } as ReportFilters,
    part: bar ? { bar, series: given('series') } : undefined,
  };
}
