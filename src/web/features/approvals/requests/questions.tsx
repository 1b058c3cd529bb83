import { Button } from '@fluentui/react-components';
import type { ReactNode } from 'react';
import { quoteApproval } from '../../../../core/features/approvals/operations.ts';
import type { ApprovalView, RequestView } from '../../../../core/features/approvals/view.ts';
import { call } from '../../../foundation/api/client.ts';
import { refresh } from '../../../foundation/api/use-query.ts';
import { Banner } from '../../../foundation/controls/feedback/banner.tsx';
import { TimeAgo } from '../../../foundation/controls/feedback/time-ago.tsx';
import { LongTextField } from '../../../foundation/controls/inputs/fields.tsx';
import { useForm } from '../../../foundation/controls/inputs/use-form.ts';
import { Muted, Stack } from '../../../foundation/controls/layout/layout.tsx';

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
