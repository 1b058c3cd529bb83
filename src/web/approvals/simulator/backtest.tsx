import { Button } from '@fluentui/react-components';
import { type ReactNode, useState } from 'react';
import {
  type Backtest,
  getBacktest,
  type PolicyState,
  startBacktest,
} from '../../../core/approvals/policy-operations.ts';
import { addMonths, dateIn } from '../../../core/time/dates.ts';
import { formatDate } from '../../../core/time/format.ts';
import { call } from '../../api/client.ts';
import { useJob } from '../../api/use-job.ts';
import { useQuery } from '../../api/use-query.ts';
import { Banner } from '../../controls/banner.tsx';
import { TextField } from '../../controls/fields.tsx';
import { JobProgress } from '../../controls/job-progress.tsx';
import { Muted, Row, Stack } from '../../controls/layout.tsx';
import { Loadable } from '../../controls/loadable.tsx';
import { Card } from '../../controls/page.tsx';
import { useForm } from '../../controls/use-form.ts';
import { useUrlState } from '../../controls/use-url-state.ts';
import { ChangeList } from '../policy/change-list.tsx';
import { BacktestReport } from './backtest-report.tsx';

const POLL_MS = 500;

function Run({ backtest, state }: { backtest: Backtest; state: PolicyState }): ReactNode {
  const { job_id, result, from, to, version, omits_margin } = backtest;
  const job = useJob(result ? null : job_id);
  if (!result) return <JobProgress label="Replaying submissions" job={job} />;
  return (
    <>
      {version !== state.version && (
        <Banner intent="warning">The rules have changed since this backtest. Run it again.</Banner>
      )}
      <BacktestReport result={result} />
      <Muted>
        Submissions from {formatDate(from)} to {formatDate(to)}, with today's approvers.{' '}
        {omits_margin && 'Margin rules are left out.'}
      </Muted>
    </>
  );
}

export function BacktestTab({ state }: { state: PolicyState }): ReactNode {
  const [today] = useState(() => dateIn(new Date().toISOString()));
  const form = useForm({ from: addMonths(today, -3), to: today });
  const [id, setId] = useUrlState('backtest', '');
  const query = useQuery(getBacktest, id ? { id } : null, {
    refreshInterval: (backtest) => (backtest?.result ? 0 : POLL_MS),
  });
  return (
    <>
      <Card>
        {state.draft ? (
          <ChangeList changes={state.changes} />
        ) : (
          <p>There is no draft, so a backtest shows how the rules in force would route the period.</p>
        )}
        <form noValidate onSubmit={form.submit(async () => setId((await call(startBacktest, form.values)).id))}>
          <Stack>
            <Row bottom gap="m">
              <TextField label="Submitted from" type="date" {...form.bind('from')} />
              <TextField label="To" type="date" {...form.bind('to')} />
              <Button type="submit" appearance="primary" disabledFocusable={form.isPending}>
                Run backtest
              </Button>
            </Row>
            {form.failure && <Banner intent="error">{form.failure}</Banner>}
          </Stack>
        </form>
      </Card>
      {id && <Loadable query={query}>{(backtest) => <Run backtest={backtest} state={state} />}</Loadable>}
    </>
  );
}
