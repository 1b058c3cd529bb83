import type { ReactNode } from 'react';
import { getApprovalPolicy } from '../../../../core/features/approvals/policy-operations.ts';
import { useQuery } from '../../../foundation/api/use-query.ts';
import { Loadable } from '../../../foundation/controls/feedback/loadable.tsx';
import { Page } from '../../../foundation/controls/layout/page.tsx';
import { Tabs } from '../../../foundation/controls/navigation/tabs.tsx';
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
