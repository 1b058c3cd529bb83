import { memo, type ReactNode } from 'react';
import { createPortal } from 'react-dom';
import type { Headroom } from '../../../../core/features/approvals/headroom/headroom.ts';
import { getHeadroomContext, type HeadroomContext } from '../../../../core/features/approvals/operations.ts';
import { groupNamed, STANDARD_WORKFLOW } from '../../../../core/features/approvals/policy.ts';
import type { ComparableDeals } from '../../../../core/features/guidance/operations.ts';
import { formatPercent } from '../../../../core/foundation/money/format.ts';
import { countOf, listOf } from '../../../../core/foundation/text/words.ts';
import type { Quote } from '../../../../core/quote/quote.ts';
import { useQuery } from '../../../foundation/api/use-query.ts';
import { Loadable } from '../../../foundation/controls/feedback/loadable.tsx';
import { StatusBadge } from '../../../foundation/controls/feedback/status-badge.tsx';
import { Muted, Stack } from '../../../foundation/controls/layout/layout.tsx';
import { Card } from '../../../foundation/controls/layout/page.tsx';
import { ComparableRange, useComparableDeals } from '../../guidance/comparable-deals.tsx';
import { HeadroomMeter } from './headroom-meter.tsx';
import { HeadroomSteps } from './headroom-steps.tsx';
import { type LiveFigures, useHeadroom } from './use-headroom.ts';

interface Props extends LiveFigures {
  /** As last saved. What only the server knows is fetched again when its version changes. */
  quote: Quote;
  /** Sets the quote-wide discount. Left out when the quote cannot be edited. */
  onDiscount?: (percent: string) => void;
  /** Where to repeat the verdict, for a layout in which the panel is out of sight of the discount. */
  echo?: HTMLElement | null;
}

function limitInWords({ limit, steps, moves_lines }: Headroom): string {
  if (!moves_lines) return "The quote-wide discount does not affect any line here. A line's own discount still counts.";
  if (limit !== null) return `Up to ${formatPercent(limit)} needs no approval.`;
  return steps.length === 0 ? 'No larger discount needs approval.' : 'No smaller quote-wide discount avoids approval.';
}

function badgeOf({ steps }: Headroom, context: HeadroomContext): ReactNode {
  const needed = steps.flatMap(({ stops }) => stops).filter(({ group }) => !context.standing[group.id]).length;
  const verdict = needed === 0 ? 'No approval needed' : `Needs ${countOf(needed, 'approval')}`;
  return <StatusBadge label={verdict} tone={needed === 0 ? 'success' : 'warning'} />;
}

const Forecast = memo(function Forecast({
  headroom,
  context,
  deals,
  onDiscount,
  echo,
}: { headroom: Headroom; context: HeadroomContext; deals?: ComparableDeals } & Pick<
  Props,
  'onDiscount' | 'echo'
>): ReactNode {
  const { steps, next, workflow_name, worst_line } = headroom;
  const nextGroups = next?.group_ids.map((id) => groupNamed(context.policy, id)?.name ?? id) ?? [];
  const badge = badgeOf(headroom, context);
  return (
    <Card title="Headroom" badges={<span role="status">{badge}</span>}>
      {echo &&
        createPortal(
          <>
            {badge}
            <Muted>{limitInWords(headroom)}</Muted>
          </>,
          echo,
        )}
      <Stack gap="s">
        <p>{limitInWords(headroom)}</p>
        {headroom.moves_lines && <HeadroomMeter headroom={headroom} usual={deals} />}
        {deals && <ComparableRange deals={deals} />}
      </Stack>
      {steps.length > 0 && <HeadroomSteps steps={steps} context={context} onDiscount={onDiscount} />}
      <Stack gap="xs">
        {worst_line && (
          <Muted>{`The worst line is ${worst_line.sku}, at ${formatPercent(worst_line.percent)} off.`}</Muted>
        )}
        {next && headroom.moves_lines && (
          <Muted>{`Above ${formatPercent(next.limit)}, ${listOf(nextGroups)} must approve${steps.length > 0 ? ' too' : ''}.`}</Muted>
        )}
        {steps.length > 0 && workflow_name !== STANDARD_WORKFLOW && <Muted>Workflow: {workflow_name}.</Muted>}
        {!context.sees_margin && <Muted>Finance may still review the quote when it is submitted.</Muted>}
      </Stack>
    </Card>
  );
});

function LiveForecast({
  quote,
  context,
  onDiscount,
  echo,
  ...figures
}: Props & { context: HeadroomContext }): ReactNode {
  const deals = useComparableDeals(quote);
  return <Forecast headroom={useHeadroom(context, quote, figures)} {...{ context, deals, onDiscount, echo }} />;
}

/** Who would approve the draft, why, and what discount avoids them, worked out in the browser on every edit. */
export function HeadroomPanel(props: Props): ReactNode {
  const { id, version } = props.quote;
  const query = useQuery(getHeadroomContext, { quote_id: id, version }, { keepPreviousData: true });
  const isEmpty = props.content.lines.length === 0 && !props.content.basis.change?.credits.length;
  if (query.data && !isEmpty) return <LiveForecast {...props} context={query.data} />;
  return (
    <Card title="Headroom">
      <Loadable query={query}>{() => <Muted>Add a product to see what you may give without approval.</Muted>}</Loadable>
    </Card>
  );
}

function LiveVerdict({ quote, context, ...figures }: Props & { context: HeadroomContext }): ReactNode {
  const headroom = useHeadroom(context, quote, figures);
  return (
    <>
      {badgeOf(headroom, context)}
      <Muted>{limitInWords(headroom)}</Muted>
    </>
  );
}

/** The panel's verdict alone, for a dialog that covers the panel. */
export function HeadroomVerdict(props: Props): ReactNode {
  const { id, version } = props.quote;
  const { data } = useQuery(getHeadroomContext, { quote_id: id, version }, { keepPreviousData: true });
  return data && <LiveVerdict {...props} context={data} />;
}
