import { Button } from '@fluentui/react-components';
import type { ReactNode } from 'react';
import type { Quote } from '../../../core/quote/quote.ts';
import { addComment, listComments } from '../../../core/quote/record-operations.ts';
import { call } from '../../foundation/api/client.ts';
import { useQuery } from '../../foundation/api/use-query.ts';
import { Banner } from '../../foundation/controls/feedback/banner.tsx';
import { Loadable } from '../../foundation/controls/feedback/loadable.tsx';
import { StatusBadge } from '../../foundation/controls/feedback/status-badge.tsx';
import { CheckboxField, LongTextField } from '../../foundation/controls/inputs/fields.tsx';
import { useForm } from '../../foundation/controls/inputs/use-form.ts';
import { Muted, Row, Stack } from '../../foundation/controls/layout/layout.tsx';
import { useCan } from '../../foundation/session/session.ts';
import { Timeline } from './timeline.tsx';

/** Only staff choose, and only when a partner can see the quote at all. */
export function useMayShare(quote: Quote): boolean {
  return useCan('see_internal_details') && quote.partner_account_id !== null;
}

export function Comments({ quote }: { quote: Quote }): ReactNode {
  const comments = useQuery(listComments, { id: quote.id });
  const form = useForm({ text: '', is_shared: false }, { keepAs: `comment ${quote.id}` });
  const mayShare = useMayShare(quote);

  async function post(): Promise<void> {
    await call(addComment, { id: quote.id, text: form.values.text, is_internal: !form.values.is_shared });
    form.reset();
    await comments.mutate();
  }
  return (
    <>
      <Loadable query={comments}>
        {(rows) =>
          rows.length === 0 ? (
            <Muted>No comments yet.</Muted>
          ) : (
            <Timeline
              label="Comments"
              entries={rows.map(({ id, author_name, created_at, text, is_internal }) => ({
                id,
                who: author_name,
                at: created_at,
                text,
                badge: mayShare && !is_internal && <StatusBadge label="The partner sees this" tone="blue" />,
              }))}
            />
          )
        }
      </Loadable>
      <form noValidate onSubmit={form.submit(post)}>
        <Stack gap="s">
          <LongTextField label="New comment" {...form.bind('text')} />
          {form.failure && !form.errors.text && <Banner intent="error">{form.failure}</Banner>}
          <Row>
            <Button type="submit" disabledFocusable={form.isPending}>
              Add comment
            </Button>
            {mayShare && <CheckboxField label="Let the partner see it" {...form.bind('is_shared')} />}
          </Row>
        </Stack>
      </form>
    </>
  );
}
