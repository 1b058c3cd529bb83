import { Button } from '@fluentui/react-components';
import { type ReactNode, useMemo } from 'react';
import type { Advice, AdviceFields } from '../../../core/reference/catalog/advice.ts';
import { adviseOnProducts } from '../../../core/reference/catalog/operations.ts';
import { type CountedLine, usageOf } from '../../../core/reference/catalog/usage.ts';
import { useQuery } from '../../foundation/api/use-query.ts';
import { Banner } from '../../foundation/controls/feedback/banner.tsx';
import { Row, Stack } from '../../foundation/controls/layout/layout.tsx';

interface Props {
  lines: readonly CountedLine[];
  /** On a change, what the customer owns without it. */
  owned?: readonly CountedLine[];
  /** The quote's fields, which rules may test. */
  deal?: AdviceFields;
  /** Left out for someone who may not edit. */
  onAdd?: (sku: string, inPlaceOf?: string) => void;
}

/** The product rules that a quote breaks, and the add-ons that suit it. Nothing, when there is neither. */
export function ProductAdvice({ lines, owned, deal = {}, onAdd }: Props): ReactNode {
  const { deal_type, quote_type, sales_channel } = deal;
  const usage = useMemo(() => usageOf(lines), [lines]);
  const input = { usage, owned: owned && usageOf(owned), deal: { deal_type, quote_type, sales_channel } };
  const { data, error } = useQuery(adviseOnProducts, usage.length > 0 ? input : null, { keepPreviousData: true });
  if (error) return <Banner intent="warning">Product rules could not be checked. {error.message}</Banner>;
  if (!data || usage.length === 0 || Object.values(data).flat().length === 0) return null;

  function bannerOf(
    intent: 'warning' | 'info',
    title: string,
    { message, offers, replaces }: Advice['problems'][number],
  ): ReactNode {
    const buttons = offers.map(({ sku, name }) => (
      <Button key={sku} size="small" onClick={() => onAdd?.(sku, replaces)}>
        {replaces ? 'Replace with' : 'Add'} {name}
      </Button>
    ));
    return (
      <Banner key={message} intent={intent} title={title} actions={onAdd && offers.length > 0 && <Row>{buttons}</Row>}>
        {message}
      </Banner>
    );
  }
  return (
    <Stack gap="s">
      {data.problems.map((problem) => bannerOf('warning', 'Before you submit:', problem))}
      {data.doubts.map((doubt) => bannerOf('warning', 'Please check:', doubt))}
      {onAdd && data.suggestions.map((suggestion) => bannerOf('info', 'Suggestion:', suggestion))}
    </Stack>
  );
}
