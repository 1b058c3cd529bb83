import { Button, makeStyles, mergeClasses, tokens } from '@fluentui/react-components';
import type { ReactNode } from 'react';
import { reasonInWords } from '../../../../core/features/approvals/reasons.ts';
import {
  counterOfferIn,
  type FlowNode,
  NODE_STATUS_LABELS,
  type NodeStatus,
  type Seat,
} from '../../../../core/features/approvals/view.ts';
import { formatPercent } from '../../../../core/foundation/money/format.ts';
import { listOf } from '../../../../core/foundation/text/words.ts';
import { StatusBadge, type Tone } from '../../../foundation/controls/feedback/status-badge.tsx';
import { TimeAgo } from '../../../foundation/controls/feedback/time-ago.tsx';
import { Muted, Row, Stack } from '../../../foundation/controls/layout/layout.tsx';

const TONES: Record<NodeStatus, Tone> = { pending: 'warning', approved: 'success', rejected: 'pink', awaited: 'grey' };

const edged = (color: string): Record<string, string> => ({ borderLeft: `4px solid ${color}` });

const useStyles = makeStyles({
  root: {
    flex: '1 1 220px',
    padding: `${tokens.spacingVerticalS} ${tokens.spacingHorizontalM}`,
    border: `1px solid ${tokens.colorNeutralStroke2}`,
    borderRadius: tokens.borderRadiusMedium,
    backgroundColor: tokens.colorNeutralBackground1,
    overflowWrap: 'anywhere',
  },
  pending: edged(tokens.colorPaletteMarigoldBorderActive),
  approved: edged(tokens.colorPaletteGreenBorderActive),
  rejected: edged(tokens.colorPaletteRedBorderActive),
  awaited: edged(tokens.colorNeutralStroke1),
  comment: { fontStyle: 'italic', whiteSpace: 'pre-line' },
});

export interface Reassigning {
  taskIds: readonly string[];
  start: (task: { task_id: string; group_name: string }) => void;
}

function SeatSummary({ seat: { status, people, asked_at, decision, notes } }: { seat: Seat }): ReactNode {
  const styles = useStyles();
  return (
    <>
      {decision && (
        <span>
          {decision.by}
          {decision.on_behalf_of && `, on behalf of ${decision.on_behalf_of}`}{' '}
          <Muted>
            <TimeAgo instant={decision.at} />
          </Muted>
        </span>
      )}
      {decision?.comment && <q className={styles.comment}>{decision.comment}</q>}
      {people.length > 0 && (
        <span>
          {listOf(people, 'or')}{' '}
          {status === 'pending' && asked_at && (
            <Muted>
              asked <TimeAgo instant={asked_at} />
            </Muted>
          )}
        </span>
      )}
      {notes.map((note, index) => (
        <Muted key={index}>{note}</Muted>
      ))}
    </>
  );
}

export function FlowNodeCard({ node, reassigning }: { node: FlowNode; reassigning?: Reassigning }): ReactNode {
  const styles = useStyles();
  const { group_name, status, seats, reasons } = node;
  const counter = counterOfferIn([[node]]);
  return (
    <div role="group" aria-label={group_name} className={mergeClasses(styles.root, styles[status])}>
      <Stack gap="xs">
        <Row spread>
          <strong>{group_name}</strong>
          {counter ? (
            <StatusBadge label={`Up to ${formatPercent(counter.percent)}`} tone="purple" />
          ) : (
            <StatusBadge label={NODE_STATUS_LABELS[status]} tone={TONES[status]} />
          )}
        </Row>
        <Muted>{[...new Set(reasons.map(reasonInWords))].join(' ')}</Muted>
        {seats.length > 1 && <Muted>Every member must approve.</Muted>}
        {seats.map((seat, index) => {
          const { task_id } = seat;
          return (
            <Stack key={index} gap="xs">
              <SeatSummary seat={seat} />
              {task_id && reassigning?.taskIds.includes(task_id) && (
                <div>
                  <Button size="small" onClick={() => reassigning.start({ task_id, group_name })}>
                    Reassign
                  </Button>
                </div>
              )}
            </Stack>
          );
        })}
      </Stack>
    </div>
  );
}
