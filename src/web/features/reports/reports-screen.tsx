import { makeStyles, tokens } from '@fluentui/react-components';
import type { ReactNode } from 'react';
import { useParams } from 'react-router-dom';
import { CHARTS, REPORTS } from '../../../core/features/reports/reports.ts';
import { can } from '../../../core/reference/identity/capabilities.ts';
import { ChoiceList } from '../../foundation/controls/inputs/choice-list.tsx';
import { Stack } from '../../foundation/controls/layout/layout.tsx';
import { Card, Page } from '../../foundation/controls/layout/page.tsx';
import { Tabs } from '../../foundation/controls/navigation/tabs.tsx';
import { useSession } from '../../foundation/session/session.ts';
import { ChartCard } from './chart-card.tsx';
import { ReportFilterFields } from './report-filters.tsx';
import { ReportHeadlines } from './report-headlines.tsx';
import { useReportAddress } from './use-report-address.ts';

const useStyles = makeStyles({
  layout: {
    display: 'grid',
    gridTemplateColumns: '220px minmax(0, 1fr)',
    gap: tokens.spacingHorizontalL,
    alignItems: 'start',
    '@media (max-width: 992px)': { gridTemplateColumns: 'minmax(0, 1fr)' },
  },
});

export default function ReportsScreen(): ReactNode {
  const styles = useStyles();
  const { user } = useSession();
  const { module_name } = useParams();
  const address = useReportAddress();
  const offered = REPORTS.filter(({ needs }) => !needs || can(user, needs));
  // The path's module may name a report too: `renewals`, or `quote-approvals` for `approvals`.
  const wanted = address.get('report') || module_name?.replace(/^quote-/, '');
  const report = offered.find(({ id }) => id === wanted) ?? REPORTS[0];
  return (
    <Page title="Reports" description="In US dollars at each quote’s frozen rate. An opportunity counts once.">
      {!report.isOfContracts && <ReportHeadlines filters={address.filters} />}
      <div className={styles.layout}>
        <Stack gap="l">
          <Card>
            <ChoiceList
              label="Reports"
              choices={offered.map(({ id, title }) => ({ value: id, label: title }))}
              value={report.id}
              onChange={(id) => address.change({ report: id, tab: '' })}
            />
          </Card>
          <Card title="Filters">
            <ReportFilterFields report={report} address={address} />
          </Card>
        </Stack>
        <Tabs
          tabs={report.charts.map((id) => ({
            id,
            label: CHARTS[id].title,
            content: <ChartCard id={id} address={address} />,
          }))}
        />
      </div>
    </Page>
  );
}
