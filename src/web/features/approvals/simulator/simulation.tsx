import { makeStyles, tokens } from '@fluentui/react-components';
import { type ReactNode, useState } from 'react';
import { PLAIN_DEAL } from '../../../../core/features/approvals/plain-deal.ts';
import {
  type PolicyState,
  simulateApproval,
  type Simulation,
} from '../../../../core/features/approvals/policy-operations.ts';
import type { Option } from '../../../../core/foundation/api/schemas.ts';
import { quotesGrid } from '../../../../core/quote/quotes-grid.ts';
import { factProblem } from '../../../../core/reference/conditions/check.ts';
import { call } from '../../../foundation/api/client.ts';
import { useQuery } from '../../../foundation/api/use-query.ts';
import { Banner } from '../../../foundation/controls/feedback/banner.tsx';
import { Loadable } from '../../../foundation/controls/feedback/loadable.tsx';
import { SelectField } from '../../../foundation/controls/inputs/fields.tsx';
import { LookupField } from '../../../foundation/controls/inputs/lookup-field.tsx';
import { Muted, Stack } from '../../../foundation/controls/layout/layout.tsx';
import { Card } from '../../../foundation/controls/layout/page.tsx';
import { useUrlState } from '../../../foundation/controls/navigation/use-url-state.ts';
import { FlowDiagram } from '../flow/flow-diagram.tsx';
import { fieldsThatMatter, MadeUpQuote } from './made-up-quote.tsx';
import { TraceList } from './trace-list.tsx';

const useStyles = makeStyles({
  columns: {
    display: 'grid',
    gridTemplateColumns: '300px minmax(0, 1fr)',
    gap: tokens.spacingHorizontalL,
    alignItems: 'start',
    '@media (max-width: 1024px)': { gridTemplateColumns: 'minmax(0, 1fr)' },
  },
});

async function searchQuotes(search: string): Promise<Option[]> {
  const { rows } = await call(quotesGrid.list, { search });
  return rows
    .filter(({ quote_type }) => quote_type !== 'LEGACY')
    .map(({ id, number, name }) => ({ value: id, label: `${number} ${name}` }));
}

function Outcome({ simulation: { flow, traces, workflow_name, omits_margin } }: { simulation: Simulation }): ReactNode {
  return (
    <>
      <Card title="Who would approve" description={flow.length > 0 && workflow_name}>
        {flow.length === 0 ? (
          <Banner intent="success">Nobody. It would be approved at once.</Banner>
        ) : (
          <FlowDiagram flow={flow} />
        )}
        {omits_margin && <Muted>Margin rules are left out, so finance may still review.</Muted>}
      </Card>
      <Card title="Each rule, with this quote's values">
        <TraceList traces={traces} />
      </Card>
    </>
  );
}

export function SimulationTab({ state }: { state: PolicyState }): ReactNode {
  const [chosenRules, setRules] = useUrlState<'draft' | 'published'>('rules', 'draft');
  const [quote, setQuote] = useState<Option | null>(null);
  const [facts, setFacts] = useState(PLAIN_DEAL);
  const fields = fieldsThatMatter(state);
  const rules = state.draft && chosenRules === 'draft' ? 'draft' : 'published';
  const isSound = fields.every((field) => !factProblem(facts[field.key] ?? null, field));
  const subject = quote ? { quote_id: quote.value } : isSound && { facts };
  const query = useQuery(simulateApproval, subject ? { rules, ...subject } : null, { keepPreviousData: true });
  const choices = [
    { value: 'published', label: `Version ${state.published_version}, in force` },
    ...(state.draft ? [{ value: 'draft', label: 'The draft' }] : []),
  ];
  return (
    <div className={useStyles().columns}>
      <Card>
        <SelectField label="Rules" options={choices} value={rules} onChange={setRules} />
        <LookupField
          label="Real quote"
          hint="Leave it empty to make one up."
          search={searchQuotes}
          value={quote}
          onChange={setQuote}
        />
        {!quote && <MadeUpQuote fields={fields} facts={facts} onChange={setFacts} />}
      </Card>
      <Stack gap="l">
        {subject ? (
          <Loadable query={query}>{(simulation) => !query.error && <Outcome simulation={simulation} />}</Loadable>
        ) : (
          <Banner intent="warning">Correct the marked value to see who would approve.</Banner>
        )}
      </Stack>
    </div>
  );
}
