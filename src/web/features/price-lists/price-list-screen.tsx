import { Button } from '@fluentui/react-components';
import { type ReactNode, useState } from 'react';
import { useParams } from 'react-router-dom';
import { getPriceList, reviewPriceList } from '../../../core/features/price-lists/operations.ts';
import { obstacleTo, priceListLabel } from '../../../core/features/price-lists/price-list.ts';
import type { OutputOf } from '../../../core/foundation/api/operation.ts';
import type { TableChoices } from '../../../core/foundation/spreadsheets/reading.ts';
import { call } from '../../foundation/api/client.ts';
import { useAction } from '../../foundation/api/use-action.ts';
import { useQuery } from '../../foundation/api/use-query.ts';
import { Banner } from '../../foundation/controls/feedback/banner.tsx';
import { JobProgress } from '../../foundation/controls/feedback/job-progress.tsx';
import { Loadable } from '../../foundation/controls/feedback/loadable.tsx';
import { StatusBadge } from '../../foundation/controls/feedback/status-badge.tsx';
import { TimeAgo } from '../../foundation/controls/feedback/time-ago.tsx';
import { Card, Page } from '../../foundation/controls/layout/page.tsx';
import { AppLink } from '../../foundation/controls/navigation/app-link.tsx';
import { TableProblems } from '../../foundation/spreadsheets/table-problems.tsx';
import { AffectedDrafts } from './affected-drafts.tsx';
import { PRICE_LISTS_PATH } from './paths.ts';
import { PriceChanges } from './price-changes.tsx';
import { PriceListActions } from './price-list-actions.tsx';
import { PriceListSummary } from './price-list-summary.tsx';

type List = OutputOf<typeof getPriceList>;

const POLL_MS = 300;

const isBusy = (list?: List): boolean => list?.status === 'READING' || list?.status === 'APPLYING';

function Standing({ list, onCheck }: { list: List; onCheck: () => void }): ReactNode {
  const { status, failure, progress, job_id, preview } = list;
  const checkAgain = <Button onClick={onCheck}>Check again</Button>;
  if (isBusy(list) && failure) {
    return (
      <Banner intent="error" title="Nothing was applied." actions={checkAgain}>
        {failure}
      </Banner>
    );
  }
  if (isBusy(list)) {
    const label = status === 'READING' ? 'Reading the file' : 'Applying the prices';
    return (
      <Card>
        <JobProgress label={label} job={{ id: job_id ?? 0, status: 'running', progress, error: null }} />
      </Card>
    );
  }
  if (status === 'WITHDRAWN') return <Banner intent="info">Its prices that had not started were withdrawn.</Banner>;
  if (status === 'APPLIED') {
    return (
      <Banner intent="success">
        {list.is_ahead ? 'Scheduled. Each price starts by itself on its day.' : 'These prices have started.'}
      </Banner>
    );
  }
  if (list.is_outdated) {
    return (
      <Banner intent="warning" title="Not applied yet." actions={checkAgain}>
        The catalog or the date has changed since this preview was made.
      </Banner>
    );
  }
  const fallback = 'This is a preview. Nothing changes until you confirm it.';
  return (
    (preview?.errors[0]?.row !== null || preview.errors[0].question) && (
      <Banner intent="info">{obstacleTo(list) ?? fallback}</Banner>
    )
  );
}

function Review({ list }: { list: List }): ReactNode {
  const { id, version, preview, status, start_date } = list;
  const review = useAction((choices: TableChoices) => call(reviewPriceList, { id, version, choices, start_date }));
  const { new: added = 0, changed = 0, unchanged = 0 } = preview?.counts ?? {};
  return (
    <Page
      title={list.name}
      badges={<StatusBadge label={priceListLabel(list)} />}
      description={
        <>
          <AppLink to={PRICE_LISTS_PATH}>Imported lists</AppLink> · Uploaded by {list.created_by_name},{' '}
          <TimeAgo instant={list.created_at} />
        </>
      }
      actions={<PriceListActions list={list} />}
    >
      <Standing list={list} onCheck={() => review.run(list.choices)} />
      {preview &&
        (preview.layout || preview.errors.length + preview.questions.length > 0) &&
        (status === 'REVIEW' || status === 'READING') && (
          <Card title="How the file is read">
            <TableProblems
              reading={preview}
              errorCount={preview.counts.errors}
              choices={list.choices}
              onChoices={review.run}
            />
          </Card>
        )}
      {preview && !isBusy(list) && (
        <>
          {added + changed + unchanged > 0 && <PriceListSummary list={list} preview={preview} />}
          {added + changed > 0 && <PriceChanges id={id} counts={preview.counts} />}
          {changed > 0 && status !== 'WITHDRAWN' && <AffectedDrafts id={id} />}
        </>
      )}
    </Page>
  );
}

export default function PriceListScreen(): ReactNode {
  const { id = '' } = useParams();
  const [isPolling, setPolling] = useState(true);
  const list = useQuery(getPriceList, { id }, { refreshInterval: isPolling ? POLL_MS : 0 });
  if (isPolling !== (isBusy(list.data) && !list.data?.failure)) setPolling(!isPolling);
  return <Loadable query={list}>{(loaded) => <Review key={id} list={loaded} />}</Loadable>;
}
