import { Button } from '@fluentui/react-components';
import type { ReactNode } from 'react';
import { quoteApproval } from '../../core/approvals/operations.ts';
import type { ApprovalView, RequestView } from '../../core/approvals/view.ts';
import { call } from '../api/client.ts';
import { refresh } from '../api/use-query.ts';
import { Banner } from '../controls/banner.tsx';
import { LongTextField } from '../controls/fields.tsx';
import { Muted, Stack } from '../controls/layout.tsx';
import { TimeAgo } from '../controls/time-ago.tsx';
import { useForm } from '../controls/use-form.ts';

function AnswerForm({ quote_id }: { quote_id: string }): ReactNode {
  const form = useForm({ text: '' });
  async function answer(): Promise<void> {
    await call(quoteApproval, { action: 'answer', quote_id, text: form.values.text });
    await refresh();
  }
  return (
    <form noValidate onSubmit={form.submit(answer)}>
      <Stack gap="s">
        <LongTextField label="Your answer" rows={2} {...form.bind('text')} />
        {form.failure && <Banner intent="error">{form.failure}</Banner>}
        <div>
          <Button type="submit" disabledFocusable={form.isPending}>
            Send answer
          </Button>
        </div>
      </Stack>
    </form>
  );
}

/** Approvers' questions on one submission, and the sellers' answers. */
export function Questions({ view, request }: { view: ApprovalView; request: RequestView }): ReactNode {
  const awaitsAnswer = request.status === 'pending' && request.messages.at(-1)?.is_question;
  return (
    <Stack>
      {request.messages.map(({ id, author, is_question, text, at }) => (
        <Stack key={id} gap="xs">
          <span>
            <strong>{author}</strong>{' '}
            <Muted>
              {is_question ? 'asked' : 'answered'} <TimeAgo instant={at} />
            </Muted>
          </span>
          <p style={{ whiteSpace: 'pre-line', overflowWrap: 'anywhere' }}>{text}</p>
        </Stack>
      ))}
      {awaitsAnswer && view.may_answer && view.my_tasks.length === 0 && <AnswerForm quote_id={view.quote_id} />}
    </Stack>
  );
}
