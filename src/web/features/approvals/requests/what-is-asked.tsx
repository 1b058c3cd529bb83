import { makeStyles, tokens } from '@fluentui/react-components';
import type { ReactNode } from 'react';
import { decisionInWords } from '../../../../core/features/approvals/events.ts';
import type { ApprovalView, RequestView, Seat } from '../../../../core/features/approvals/view.ts';
import { CLAUSE_CHANGE_LABELS, type QuoteClause } from '../../../../core/reference/clause-library/clause.ts';
import { StatusBadge } from '../../../foundation/controls/feedback/status-badge.tsx';
import { Muted, Row, Stack } from '../../../foundation/controls/layout/layout.tsx';
import { Card } from '../../../foundation/controls/layout/page.tsx';
import { Redline } from '../../../reference/clause-library/redline.tsx';

const useStyles = makeStyles({
  findings: { margin: 0, paddingLeft: tokens.spacingHorizontalXL },
});

/** The reasons of the reader's own groups, with whatever has been noted on them. */
export function WhyYouAreAsked({ view, request }: { view: ApprovalView; request: RequestView }): ReactNode {
  const styles = useStyles();
  const isMine = (taskId: string | null): boolean => view.my_tasks.some(({ task_id }) => task_id === taskId);
  const nodes = request.flow.flat().filter(({ seats }) => seats.some(({ task_id }) => isMine(task_id)));
  if (nodes.length === 0) return null;
  const notes = nodes.flatMap(({ seats }) =>
    seats.filter(({ task_id }) => isMine(task_id)).flatMap((seat) => seat.notes),
  );
  return (
    <Card title="Why you are asked">
      {nodes
        .flatMap(({ reasons }) => reasons)
        .map(({ title, findings }, index) => (
          <Stack key={index} gap="xs">
            <strong>{title}</strong>
            {findings.length > 0 && (
              <ul className={styles.findings}>
                {findings.map((finding) => (
                  <li key={finding}>{finding}.</li>
                ))}
              </ul>
            )}
          </Stack>
        ))}
      {notes.map((note, index) => (
        <Muted key={index}>{note}</Muted>
      ))}
    </Card>
  );
}

function verdictInWords(
  { by, carried_from, counter_pct }: NonNullable<Seat['decision']>,
  status: string,
  revision: number,
): string {
  if (carried_from !== null) return `${by}'s ${decisionInWords(carried_from, counter_pct)} stood`;
  return counter_pct
    ? `${by} made a ${decisionInWords(revision, counter_pct)}`
    : `${by} ${status} revision ${revision}`;
}

/** What each approver said of the submission before this one, or of the one that they last saw. */
export function EarlierComments({ request: { flow, revision } }: { request: RequestView }): ReactNode {
  return flow
    .flat()
    .flatMap(({ seats }) => seats)
    .map(
      ({ task_id, status, decision }) =>
        decision?.comment && (
          <p key={task_id}>
            {verdictInWords(decision, status, revision)}: <q>{decision.comment}</q>
          </p>
        ),
    );
}

export function NonStandardClauses({ clauses }: { clauses: readonly QuoteClause[] }): ReactNode {
  if (clauses.length === 0) return null;
  return (
    <Card title="Non-standard clauses">
      {clauses.map(({ id, title, change, text, standard_text }) => (
        <Stack key={id} gap="xs">
          <Row>
            <strong>{title}</strong>
            {change && <StatusBadge label={CLAUSE_CHANGE_LABELS[change]} tone="purple" />}
          </Row>
          <Redline
            before={change === 'REMOVED' ? text : (standard_text ?? text)}
            after={change === 'REMOVED' ? '' : text}
          />
        </Stack>
      ))}
    </Card>
  );
}
