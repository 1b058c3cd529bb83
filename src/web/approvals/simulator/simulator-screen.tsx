import type { ReactNode } from 'react';
import { getApprovalPolicy } from '../../../core/approvals/policy-operations.ts';
import { useQuery } from '../../api/use-query.ts';
import { Loadable } from '../../controls/loadable.tsx';
import { Page } from '../../controls/page.tsx';
import { Tabs } from '../../controls/tabs.tsx';
import { DraftBar } from '../policy/draft-bar.tsx';
import { BacktestTab } from './backtest.tsx';
import { SimulationTab } from './simulation.tsx';

export default function SimulatorScreen(): ReactNode {
  return (
    <Page
      title="Simulator and backtest"
      description="See what the approval rules would do. Nobody is asked, and nothing changes."
    >
      <Loadable query={useQuery(getApprovalPolicy, {})}>
        {(state) => (
          <>
            <DraftBar state={state} />
            <Tabs
              tabs={[
                { id: 'simulator', label: 'Simulator', content: <SimulationTab state={state} /> },
                { id: 'backtest', label: 'Backtest', content: <BacktestTab state={state} /> },
              ]}
            />
          </>
        )}
      </Loadable>
    </Page>
  );
}
