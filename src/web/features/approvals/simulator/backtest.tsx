import { Button } from '@fluentui/react-components';
import { type ReactNode, useState } from 'react';
import {
  type Backtest,
  getBacktest,
  type PolicyState,
  startBacktest,
} from '../../../../core/features/approvals/policy-operations.ts';
import { addMonths, dateIn } from '../../../../core/foundation/time/dates.ts';
import { formatDate } from '../../../../core/foundation/time/format.ts';
import { call } from '../../../foundation/api/client.ts';
import { useJob } from '../../../foundation/api/use-job.ts';
import { type Query, useQuery } from '../../../foundation/api/use-query.ts';
import { Banner } from '../../../foundation/controls/feedback/banner.tsx';
import { JobProgress } from '../../../foundation/controls/feedback/job-progress.tsx';
import { Loadable } from '../../../foundation/controls/feedback/loadable.tsx';
import { DateField } from '../../../foundation/controls/inputs/date-field.tsx';
import { useForm } from '../../../foundation/controls/inputs/use-form.ts';
import { Muted, Row, Stack } from '../../../foundation/controls/layout/layout.tsx';
import { Card } from '../../../foundation/controls/layout/page.tsx';
import { useUrlState } from '../../../foundation/controls/navigation/use-url-state.ts';
import { ChangeList } from '../policy/change-list.tsx';
import { BacktestReport } from './backtest-report.tsx';

const POLL_MS = 500;

export function useBacktest(id: string): Query<Backtest> {
  return useQuery(getBacktest, id ? { id } : null, {
    refreshInterval: (backtest) => (backtest?.result ? 0 : POLL_MS),
  });
}

export function BacktestRun({ backtest, state }: { backtest: Backtest; state?: PolicyState }): ReactNode {
  const { job_id, result, from, to, version, omits_margin } = backtest;
  const job = useJob(result ? null : job_id);
  if (!result) return <JobProgress label="Replaying submissions" job={job} />;
  return (
    <>
      {state && version !== state.version && (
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
  const query = useBacktest(id);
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
              <DateField label="Submitted from" {...form.bind('from')} />
              <DateField label="To" {...form.bind('to')} />
              <Button type="submit" appearance="primary" disabledFocusable={form.isPending}>
                Run backtest
              </Button>
            </Row>
            {form.failure && <Banner intent="error">{form.failure}</Banner>}
          </Stack>
        </form>
      </Card>
      {id && <Loadable query={query}>{(backtest) => <BacktestRun backtest={backtest} state={state} />}</Loadable>}
    </>
  );
}
