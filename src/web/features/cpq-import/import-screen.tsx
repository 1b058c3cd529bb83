import { type ReactNode, useState } from 'react';
import { useParams } from 'react-router-dom';
import { type CpqImport, SOURCE_LABELS, STATUS_LABELS } from '../../../core/features/cpq-import/cpq-import.ts';
import { getCpqImport, reviewCpqImport } from '../../../core/features/cpq-import/operations.ts';
import { isSame } from '../../../core/foundation/collections/is-same.ts';
import type { TableChoices } from '../../../core/foundation/spreadsheets/reading.ts';
import { countOf } from '../../../core/foundation/text/words.ts';
import { call } from '../../foundation/api/client.ts';
import { useAction } from '../../foundation/api/use-action.ts';
import { useQuery } from '../../foundation/api/use-query.ts';
import { Loadable } from '../../foundation/controls/feedback/loadable.tsx';
import { StatusBadge } from '../../foundation/controls/feedback/status-badge.tsx';
import { TimeAgo } from '../../foundation/controls/feedback/time-ago.tsx';
import { Page } from '../../foundation/controls/layout/page.tsx';
import { AppLink } from '../../foundation/controls/navigation/app-link.tsx';
import { ImportActions } from './import-actions.tsx';
import { IMPORTS_PATH } from './paths.ts';
import { Problems, Unread } from './problems.tsx';
import { ProofCard } from './proof-card.tsx';
import { QuestionsCard } from './questions-card.tsx';
import { RecordsCard } from './records-card.tsx';
import { isWorking, Standing } from './standing.tsx';

const POLL_MS = 300;

function Import({ cpqImport }: { cpqImport: CpqImport }): ReactNode {
  const { id, version, source, status, preview, files } = cpqImport;
  const [answers, setAnswers] = useState<TableChoices>({});
  const choices = { ...cpqImport.choices, ...answers };
  const hasNewAnswers = !isSame(choices, cpqImport.choices);
  const review = useAction(() => call(reviewCpqImport, { id, version, choices }));
  const isShown = preview && (status === 'REVIEW' || status === 'APPLIED');
  return (
    <Page
      title="Import from Salesforce CPQ"
      badges={<StatusBadge label={STATUS_LABELS[status]} tone={status === 'APPLIED' ? 'success' : undefined} />}
      description={
        <>
          <AppLink to={IMPORTS_PATH}>Your imports</AppLink> ·{' '}
          {files.length > 0 ? countOf(files.length, 'exported file') : SOURCE_LABELS[source]},{' '}
          <TimeAgo instant={cpqImport.created_at} />
        </>
      }
      actions={<ImportActions cpqImport={cpqImport} hasNewAnswers={hasNewAnswers} />}
    >
      <Standing cpqImport={cpqImport} hasNewAnswers={hasNewAnswers} onReview={review.run} />
      {isShown && (
        <>
          <Unread names={cpqImport.unread} />
          <Problems preview={preview} />
          {status === 'REVIEW' && (
            <QuestionsCard
              questions={preview.questions}
              asksEncoding={source === 'FILES'}
              choices={choices}
              onAnswers={(given) => setAnswers({ ...answers, ...given })}
              onUpdate={hasNewAnswers && !review.isPending ? review.run : undefined}
            />
          )}
          <ProofCard id={id} proof={preview.proof} />
          <RecordsCard id={id} tallies={preview.tallies} />
        </>
      )}
    </Page>
  );
}

export default function ImportScreen(): ReactNode {
  const { id = '' } = useParams();
  const [isPolling, setPolling] = useState(true);
  const query = useQuery(getCpqImport, { id }, { refreshInterval: isPolling ? POLL_MS : 0 });
  if (isPolling !== (query.data !== undefined && isWorking(query.data))) setPolling(!isPolling);
  return <Loadable query={query}>{(loaded) => <Import key={id} cpqImport={loaded} />}</Loadable>;
}
