import { Button, makeStyles, tokens, typographyStyles } from '@fluentui/react-components';
import { type ReactNode, useState } from 'react';
import { changeQuoteClause, getQuoteClauses } from '../../../core/features/clauses/operations.ts';
import { countOf } from '../../../core/foundation/text/words.ts';
import type { Quote } from '../../../core/quote/quote.ts';
import { mayEdit } from '../../../core/quote/rights.ts';
import { CLAUSE_CHANGE_LABELS, type QuoteClause } from '../../../core/reference/clause-library/clause.ts';
import { call } from '../../foundation/api/client.ts';
import { useAction } from '../../foundation/api/use-action.ts';
import { useQuery } from '../../foundation/api/use-query.ts';
import { Banner } from '../../foundation/controls/feedback/banner.tsx';
import { EmptyState } from '../../foundation/controls/feedback/empty-state.tsx';
import { Loadable } from '../../foundation/controls/feedback/loadable.tsx';
import { StatusBadge } from '../../foundation/controls/feedback/status-badge.tsx';
import { Muted, Row } from '../../foundation/controls/layout/layout.tsx';
import { Card } from '../../foundation/controls/layout/page.tsx';
import { ActionMenu } from '../../foundation/controls/overlays/action-menu.tsx';
import { useCan, useSession } from '../../foundation/session/session.ts';
import { Redline } from '../../reference/clause-library/redline.tsx';
import { WordingView } from '../../reference/clause-library/wording-view.tsx';
import { AddClauseDialog, RewordDialog, saveClauseWording } from './quote-clause-dialogs.tsx';

const useStyles = makeStyles({
  clause: {
    display: 'grid',
    gap: tokens.spacingVerticalXS,
    paddingTop: tokens.spacingVerticalM,
    borderTop: `1px solid ${tokens.colorNeutralStroke2}`,
    ':first-child': { paddingTop: 0, borderTopStyle: 'none' },
  },
  title: { ...typographyStyles.body1Strong, overflowWrap: 'anywhere' },
});

function ClauseText({ text, standard_text, change }: QuoteClause): ReactNode {
  if (change === 'REMOVED') return <Redline before={text} after="" />;
  if (standard_text !== null) return <Redline before={standard_text} after={text} />;
  return change === 'ADDED' ? <Redline before="" after={text} /> : <WordingView text={text} />;
}

function Clause({ clause, menu }: { clause: QuoteClause; menu?: ReactNode }): ReactNode {
  const styles = useStyles();
  const { title, change, is_non_standard, reason, version, printed_for } = clause;
  const remarks = [
    `Why: ${reason}`,
    version && `Version ${version}.`,
    printed_for === 'BUYER' && 'Printed only for the party that we invoice.',
  ];
  return (
    <article className={styles.clause} aria-label={title}>
      <Row spread>
        <Row>
          <h3 className={styles.title}>{title}</h3>
          {is_non_standard && (
            <StatusBadge tone="purple" label={change ? CLAUSE_CHANGE_LABELS[change] : 'Non-standard'} />
          )}
        </Row>
        {menu}
      </Row>
      <ClauseText {...clause} />
      <Muted>{remarks.filter(Boolean).join(' ')}</Muted>
    </article>
  );
}

function ClauseList({
  clauses,
  menuOf,
}: {
  clauses: QuoteClause[];
  menuOf?: (clause: QuoteClause) => ReactNode;
}): ReactNode {
  if (clauses.length === 0) return <EmptyState title="No clause applies to this quote" />;
  return clauses.map((clause) => <Clause key={clause.id} clause={clause} menu={menuOf?.(clause)} />);
}

/** A quote's clauses, why each applies, and a redline of each that is not standard. */
export function QuoteClauses({ quote }: { quote: Quote }): ReactNode {
  return (
    <Loadable query={useQuery(getQuoteClauses, { id: quote.id })}>
      {({ clauses }) => <ClauseList clauses={clauses} />}
    </Loadable>
  );
}

/** The same clauses, on the step at which they can be changed. */
export function ClausesPanel({ quote }: { quote: Quote }): ReactNode {
  const { user } = useSession();
  const seesApprovals = useCan('see_internal_details');
  const terms = useQuery(getQuoteClauses, { id: quote.id });
  const [dialog, setDialog] = useState<QuoteClause | 'add'>();
  // The last clause whose own wording was dropped, which the library cannot bring back.
  const [dropped, setDropped] = useState<{ clause: QuoteClause; action: 'remove' | 'restore' }>();
  const change = useAction(async (clause: QuoteClause, action: 'remove' | 'restore') => {
    await call(changeQuoteClause, {
      id: quote.id,
      version: terms.data?.version ?? quote.version,
      clause_id: clause.id,
      action,
    });
    if (clause.change === 'ADDED' || clause.change === 'EDITED') setDropped({ clause, action });
  });
  const undo = useAction(async () => {
    if (dropped && terms.data) await saveClauseWording(quote, terms.data, dropped.clause);
    setDropped(undefined);
  });
  const canEdit = mayEdit(user, quote);
  const unusual = terms.data?.clauses.filter(({ is_non_standard }) => is_non_standard).length ?? 0;
  const close = (): void => setDialog(undefined);
  const menuOf = (clause: QuoteClause): ReactNode => (
    <ActionMenu
      iconOnly
      label={`Change ${clause.title}`}
      actions={[
        clause.change !== 'REMOVED' && { label: 'Edit wording', onClick: () => setDialog(clause) },
        (clause.change === 'EDITED' || clause.change === 'REMOVED') && {
          label: 'Restore standard',
          onClick: () => change.run(clause, 'restore'),
        },
        clause.change !== 'REMOVED' && { label: 'Remove', onClick: () => change.run(clause, 'remove') },
      ]}
    />
  );

  return (
    <Card
      title="Terms and conditions"
      description={
        canEdit &&
        seesApprovals &&
        unusual === 0 &&
        'These are standard. Editing, removing or adding one needs legal approval.'
      }
      actions={canEdit && <Button onClick={() => setDialog('add')}>Add clause</Button>}
    >
      {dropped && canEdit && (
        <Banner
          intent="info"
          actions={
            <Button size="small" disabledFocusable={undo.isPending} onClick={() => undo.run()}>
              Undo
            </Button>
          }
        >
          “{dropped.clause.title}” {dropped.action === 'remove' ? 'was removed' : 'is back to its standard wording'}.
        </Banner>
      )}
      {unusual > 0 && (
        <Banner intent="warning">
          {countOf(unusual, 'clause is', 'clauses are')} not standard
          {seesApprovals && ', so legal will review this quote'}.
        </Banner>
      )}
      <Loadable query={terms}>
        {(loaded) => (
          <>
            <ClauseList clauses={loaded.clauses} menuOf={canEdit ? menuOf : undefined} />
            {dialog === 'add' && <AddClauseDialog quote={quote} terms={loaded} onClose={close} />}
            {typeof dialog === 'object' && (
              <RewordDialog quote={quote} terms={loaded} clause={dialog} onClose={close} />
            )}
          </>
        )}
      </Loadable>
    </Card>
  );
}
