import { memo, type ReactNode } from 'react';
import {
  type ComparableDeals,
  getComparableDeals,
  MAX_COMPARED_DEALS,
} from '../../../core/features/guidance/operations.ts';
import { trimDecimal } from '../../../core/foundation/money/decimal.ts';
import { listOf } from '../../../core/foundation/text/words.ts';
import type { Quote } from '../../../core/quote/quote.ts';
import { CHANNEL_LABELS } from '../../../core/reference/quote-fields/fields.ts';
import { useQuery } from '../../foundation/api/use-query.ts';
import { Muted, Stack } from '../../foundation/controls/layout/layout.tsx';
import { useSettled } from './use-settled.ts';

/** Nothing while they load, or when there are too few. */
export function useComparableDeals({ id, version }: Quote): ComparableDeals | undefined {
  const input = { quote_id: id, version: useSettled(version) };
  return useQuery(getComparableDeals, input, { keepPreviousData: true }).data?.deals ?? undefined;
}

function rangeInWords({ low_pct, high_pct, count }: ComparableDeals): string {
  const deals =
    count === null ? 'similar deals' : `${count === MAX_COMPARED_DEALS ? 'the latest ' : ''}${count} similar deals`;
  const [low, high] = [low_pct, high_pct].map((percent) => `${trimDecimal(percent)}%`);
  const range = low === high ? low : `${low} to ${high}`;
  return `The middle half of ${deals} were accepted at ${count === null ? 'about ' : ''}${range} off.`;
}

function matchInWords({ family, size, channel, region }: ComparableDeals): string {
  const parts = [
    `mostly ${family}`,
    size ? `${size} at list` : 'any size',
    channel ? CHANNEL_LABELS[channel].toLowerCase() : 'any channel',
    region ?? 'any region',
    'the last two years',
  ];
  return `Similar means ${listOf(parts)}.`;
}

export const ComparableRange = memo(function ComparableRange({ deals }: { deals: ComparableDeals }): ReactNode {
  return (
    <Stack gap="xs">
      <p>{rangeInWords(deals)}</p>
      <Muted>{matchInWords(deals)}</Muted>
    </Stack>
  );
});
