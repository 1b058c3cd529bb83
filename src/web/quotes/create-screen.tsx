import { Button } from '@fluentui/react-components';
import { type ReactNode, useId, useState } from 'react';
import { useNavigate, useParams } from 'react-router-dom';
import type { Opportunity } from '../../core/crm/opportunity.ts';
import type { FieldValues } from '../../core/quotes/fields.ts';
import { createQuote, prepareQuote } from '../../core/quotes/operations.ts';
import { quotePath, quotesPath } from '../../core/quotes/paths.ts';
import { countOf } from '../../core/text/words.ts';
import { call } from '../api/client.ts';
import { useQuery } from '../api/use-query.ts';
import { Banner } from '../controls/banner.tsx';
import { Loadable } from '../controls/loadable.tsx';
import { Card, Page } from '../controls/page.tsx';
import { useForm } from '../controls/use-form.ts';
import { QuoteForm } from '../forms/quote-form.tsx';
import { useCan } from '../identity/session.ts';
import { host } from '../shell/host.ts';
import { MappedFields } from './mapped-fields.tsx';
import { OpportunitySearch } from './opportunity-search.tsx';

function NewQuote({ opportunity }: { opportunity: Opportunity }): ReactNode {
  // Only what the seller changes is sent. The server takes the rest from the opportunity.
  const form = useForm<FieldValues>({});
  const [id] = useState(() => crypto.randomUUID());
  const formId = useId();
  const navigate = useNavigate();
  const values = { ...opportunity.fields, ...form.values };
  const isBarred = !useCan('create_direct_quote') && values.sales_channel === 'DIRECT';
  const unanswered = Object.keys(opportunity.questions).filter((field) => values[field] == null).length;

  async function create(): Promise<void> {
    const quote = await call(createQuote, { id, opportunity_id: opportunity.id, fields: form.values });
    await navigate(quotePath(quote), { replace: true });
  }
  return (
    <Page
      title="New quote"
      description={`${opportunity.name} · ${opportunity.account_name}`}
      actions={
        <>
          <Button onClick={() => void navigate(quotesPath(host().opportunityId))}>Cancel</Button>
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
      {unanswered > 0 && (
        <Banner intent="info">The opportunity leaves {countOf(unanswered, 'question')} open, marked below.</Banner>
      )}
      {form.failure && (
        <Banner intent="error" title="ERROR">
          {form.failure}
        </Banner>
      )}
      <Card>
        <form id={formId} noValidate onSubmit={form.submit(create)}>
          <QuoteForm
            values={values}
            sources={opportunity.sources}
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
