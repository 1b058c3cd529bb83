import { Button, makeStyles, tokens } from '@fluentui/react-components';
import type { ReactNode } from 'react';
import type { Headroom } from '../../../../core/features/approvals/headroom/headroom.ts';
import type { HeadroomContext } from '../../../../core/features/approvals/operations.ts';
import { reasonInWords } from '../../../../core/features/approvals/reasons.ts';
import { formatPercent } from '../../../../core/foundation/money/format.ts';
import { listOf } from '../../../../core/foundation/text/words.ts';
import { StatusBadge } from '../../../foundation/controls/feedback/status-badge.tsx';
import { Muted, Row, Stack } from '../../../foundation/controls/layout/layout.tsx';

const useStyles = makeStyles({
  list: { display: 'grid', gap: tokens.spacingVerticalM, margin: 0, padding: 0, listStyleType: 'none' },
  step: { display: 'grid', gridTemplateColumns: '20px minmax(0, 1fr)', gap: tokens.spacingHorizontalS },
  number: {
    display: 'grid',
    placeItems: 'center',
    height: '20px',
    borderRadius: tokens.borderRadiusCircular,
    backgroundColor: tokens.colorNeutralBackground5,
    fontSize: tokens.fontSizeBase200,
    fontWeight: tokens.fontWeightSemibold,
  },
});

type Apply = ((percent: string) => void) | undefined;

function LimitButton({ limit, outcome, onDiscount }: { limit: string; outcome: string; onDiscount: Apply }): ReactNode {
  const percent = formatPercent(limit);
  if (!onDiscount) return <Muted>{`A discount of ${percent} would ${outcome}.`}</Muted>;
  return (
    <div>
      <Button size="small" onClick={() => onDiscount(limit)}>{`Apply ${percent} to ${outcome}`}</Button>
    </div>
  );
}

interface Props {
  steps: Headroom['steps'];
  context: HeadroomContext;
  onDiscount: Apply;
}

export function HeadroomSteps({ steps, context, onDiscount }: Props): ReactNode {
  const styles = useStyles();
  return (
    <ol className={styles.list} aria-label="Approval steps">
      {steps.map(({ stops, limit }, index) => {
        const whyOf = (place: number): string => [...new Set(stops[place]?.reasons.map(reasonInWords))].join(' ');
        return (
          <li key={index} className={styles.step}>
            <span className={styles.number} aria-hidden>
              {index + 1}
            </span>
            <Stack gap="xs">
              {stops.map(({ group, limit: ownLimit }, place) => (
                <Stack key={group.id} gap="xs">
                  <Row gap="xs">
                    <span>
                      <strong>{group.name}</strong>{' '}
                      <Muted>
                        {listOf(context.people[group.id] ?? [], group.quorum === 'all' ? 'and' : 'or') ||
                          'deal desk will choose who'}
                      </Muted>
                    </span>
                    {context.standing[group.id] && (
                      <StatusBadge tone="success" label={`Approval of revision ${context.standing[group.id]} stands`} />
                    )}
                  </Row>
                  {whyOf(place) !== whyOf(place + 1) && <Muted>{whyOf(place)}</Muted>}
                  {ownLimit !== null && ownLimit !== limit && (
                    <LimitButton limit={ownLimit} outcome={`avoid ${group.name}`} onDiscount={onDiscount} />
                  )}
                </Stack>
              ))}
              {limit !== null && <LimitButton limit={limit} outcome="avoid this step" onDiscount={onDiscount} />}
            </Stack>
          </li>
        );
      })}
    </ol>
  );
}
