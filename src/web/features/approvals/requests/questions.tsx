import { Button, makeStyles, tokens } from '@fluentui/react-components';
import { type ReactNode, useState } from 'react';
import { quoteApproval } from '../../../../core/features/approvals/operations.ts';
import type { ApprovalView, Message, RequestView } from '../../../../core/features/approvals/view.ts';
import { call } from '../../../foundation/api/client.ts';
import { refresh } from '../../../foundation/api/use-query.ts';
import { Banner } from '../../../foundation/controls/feedback/banner.tsx';
import { TimeAgo } from '../../../foundation/controls/feedback/time-ago.tsx';
import { LongTextField } from '../../../foundation/controls/inputs/fields.tsx';
import { useForm } from '../../../foundation/controls/inputs/use-form.ts';
import { Muted, Stack } from '../../../foundation/controls/layout/layout.tsx';

const useStyles = makeStyles({
  text: { whiteSpace: 'pre-line', overflowWrap: 'anywhere' },
  answers: { paddingLeft: tokens.spacingHorizontalM, borderLeft: `2px solid ${tokens.colorNeutralStroke2}` },
});

interface AnswerProps {
  quote_id: string;
  question: Message;
  onSent: () => void;
}

function AnswerForm({ quote_id, question, onSent }: AnswerProps): ReactNode {
  const form = useForm({ text: '' }, { keepAs: `answer ${question.id}` });
  async function answer(): Promise<void> {
    await call(quoteApproval, { action: 'answer', quote_id, question_id: question.id, text: form.values.text });
    form.reset();
    await refresh();
    onSent();
  }
  return (
    <form noValidate onSubmit={form.submit(answer)}>
      <Stack gap="s">
        <LongTextField label={`Your answer to ${question.author}`} rows={2} {...form.bind('text')} />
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

function Posted({ message: { author, is_question, text, at } }: { message: Message }): ReactNode {
  return (
    <Stack gap="xs">
      <span>
        <strong>{author}</strong>{' '}
        <Muted>
          {is_question ? 'asked' : 'answered'} <TimeAgo instant={at} />
        </Muted>
      </span>
      <p className={useStyles().text}>{text}</p>
    </Stack>
  );
}

interface Props {
  view: ApprovalView;
  request: RequestView;
}

function Thread({ view, request, question }: Props & { question: Message }): ReactNode {
  const styles = useStyles();
  const answers = request.messages.filter(({ question_id }) => question_id === question.id);
  // Once open, the box stays when someone else answers first, so that what was typed is not lost.
  const [isAnswering, setAnswering] = useState(answers.length === 0);
  const mayAnswer = request.status === 'pending' && view.may_answer && !question.is_mine;
  return (
    <Stack gap="s">
      <Posted message={question} />
      <Stack gap="s" className={styles.answers}>
        {answers.map((answer) => (
          <Posted key={answer.id} message={answer} />
        ))}
        {answers.length === 0 && !mayAnswer && <Muted>No answer{request.status === 'pending' && ' yet'}.</Muted>}
        {mayAnswer && isAnswering && (
          <AnswerForm quote_id={view.quote_id} question={question} onSent={() => setAnswering(false)} />
        )}
        {mayAnswer && !isAnswering && (
          <div>
            <Button size="small" onClick={() => setAnswering(true)}>
              Add an answer
            </Button>
          </div>
        )}
      </Stack>
    </Stack>
  );
}

/** Approvers' questions on one submission, each with its own answers. */
export function Questions({ view, request }: Props): ReactNode {
  return (
    <Stack>
      {request.messages
        .filter(({ question_id }) => question_id === null)
        .map((message) =>
          message.is_question ? (
            <Thread key={message.id} view={view} request={request} question={message} />
          ) : (
            <Posted key={message.id} message={message} />
          ),
        )}
    </Stack>
  );
}
