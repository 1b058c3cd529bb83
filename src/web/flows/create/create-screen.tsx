import { Button } from '@fluentui/react-components';
import { type ReactNode, useId } from 'react';
import { useNavigate, useParams } from 'react-router-dom';
import { countOf } from '../../../core/foundation/text/words.ts';
import { createQuote, prepareQuote } from '../../../core/quote/operations.ts';
import { quotePath, quotesPath } from '../../../core/quote/paths.ts';
import { type Opportunity, withTermsOf } from '../../../core/reference/opportunities/opportunity.ts';
import type { FieldValues } from '../../../core/reference/quote-fields/fields.ts';
import { RegionQuestion } from '../../features/crm/region-question.tsx';
import { call } from '../../foundation/api/client.ts';
import { useQuery } from '../../foundation/api/use-query.ts';
import { FormProblems } from '../../foundation/controls/editing/form-problems.tsx';
import { Banner } from '../../foundation/controls/feedback/banner.tsx';
import { Loadable } from '../../foundation/controls/feedback/loadable.tsx';
import { useForm } from '../../foundation/controls/inputs/use-form.ts';
import { Card, Page } from '../../foundation/controls/layout/page.tsx';
import { host } from '../../foundation/host/host.ts';
import { useCan } from '../../foundation/session/session.ts';
import { MappedFields } from '../../quote/mapped-fields.tsx';
import { QuoteForm } from '../../reference/forms/quote-form.tsx';
import { OpportunitySearch } from './opportunity-search.tsx';

function NewQuote({ opportunity }: { opportunity: Opportunity }): ReactNode {
  // Only what the seller changes is sent. The server takes the rest from the opportunity.
  const form = useForm<FieldValues>({}, { keepAs: `new quote ${opportunity.id}` });
  const formId = useId();
  const navigate = useNavigate();
  const taken = withTermsOf(opportunity, form.values.sales_channel);
  const values = { ...taken.fields, ...form.values };
  const isBarred = !useCan('create_direct_quote') && values.sales_channel === 'DIRECT';
  // The region is not on the form, and has a banner of its own.
  const { opportunity_region: _region, ...questions } = opportunity.questions;
  const unanswered = Object.keys(questions).filter((field) => values[field] == null).length;

  async function create(): Promise<void> {
    const quote = await call(createQuote, { opportunity_id: opportunity.id, fields: form.values });
    await navigate(quotePath(quote), { replace: true });
    form.reset();
  }
  function cancel(): void {
    form.reset();
    void navigate(quotesPath(host().opportunityId));
  }
  return (
    <Page
      title="New quote"
      description={`${opportunity.name} · ${opportunity.account_name}`}
      actions={
        <>
          <Button onClick={cancel}>Cancel</Button>
          <Button type="submit" form={formId} appearance="primary" disabledFocusable={form.isPending || isBarred}>
            Create quote
          </Button>
        </>
      }
    >
      {isBarred && (
        <Banner intent="warning">
          Your roles allow quotes through a partner only. Ask a seller or deal desk for a direct quote.
        </Banner>
      )}
      <RegionQuestion opportunity={opportunity} />
      {unanswered > 0 && (
        <Banner intent="info">The opportunity leaves {countOf(unanswered, 'question')} open, marked below.</Banner>
      )}
      <FormProblems form={form} />
      <Card>
        <form id={formId} noValidate onSubmit={form.submit(create)}>
          <QuoteForm
            values={values}
            sources={taken.sources}
            questions={opportunity.questions}
            errors={form.errors}
            onChange={form.set}
          />
        </form>
      </Card>
      <Card title="Also taken from the opportunity">
        <MappedFields values={opportunity.fields} sources={opportunity.sources} beyondForm />
      </Card>
    </Page>
  );
}

export default function CreateScreen(): ReactNode {
  const { id = '', opp_id } = useParams();
  // A link may also give the opportunity in the place of `{id}`.
  const opportunityId = opp_id ?? /^006\w{12,15}$/.exec(id)?.[0] ?? host().opportunityId;
  const prepared = useQuery(prepareQuote, opportunityId ? { opportunity_id: opportunityId } : null);
  if (!opportunityId) return <OpportunitySearch />;
  return (
    <Loadable query={prepared}>{(opportunity) => <NewQuote key={opportunity.id} opportunity={opportunity} />}</Loadable>
  );
}
