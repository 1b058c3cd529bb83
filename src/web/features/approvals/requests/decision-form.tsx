import { Button, makeStyles, tokens } from '@fluentui/react-components';
import { type ReactNode, useState } from 'react';
import { isWithin } from '../../../../core/features/approvals/counter-offer.ts';
import { quoteApproval } from '../../../../core/features/approvals/operations.ts';
import type { ApprovalView } from '../../../../core/features/approvals/view.ts';
import { hasCode, invalidField } from '../../../../core/foundation/api/errors.ts';
import { call } from '../../../foundation/api/client.ts';
import { refresh } from '../../../foundation/api/use-query.ts';
import { Banner } from '../../../foundation/controls/feedback/banner.tsx';
import { LongTextField, SelectField } from '../../../foundation/controls/inputs/fields.tsx';
import { NumberField } from '../../../foundation/controls/inputs/number-fields.tsx';
import { useForm } from '../../../foundation/controls/inputs/use-form.ts';
import { Card } from '../../../foundation/controls/layout/page.tsx';
import { notifyError, notifySuccess } from '../../../foundation/host/notices.ts';

const useStyles = makeStyles({
  buttons: {
    display: 'grid',
    gridTemplateColumns: '1fr 1fr',
    gap: tokens.spacingHorizontalS,
    '& > *': { minHeight: '44px' },
  },
  whole: { gridColumn: '1 / -1' },
});

type MyTask = ApprovalView['my_tasks'][number];

const seatInWords = ({ group_name, on_behalf_of }: MyTask): string =>
  `${group_name}${on_behalf_of ? `, on behalf of ${on_behalf_of}` : ''}`;

export function DecisionForm({ view }: { view: ApprovalView }): ReactNode {
  const styles = useStyles();
  const form = useForm({ comment: '', up_to_pct: '' }, { keepAs: `decision ${view.quote_id}` });
  const [isCountering, setCountering] = useState(form.values.up_to_pct !== '');
  const [chosenId, choose] = useState('');
  const { quote_id, version, my_tasks } = view;
  const task = my_tasks.find(({ task_id }) => task_id === chosenId) ?? my_tasks[0];
  if (!task) return null;

  const hasDiscount = view.requests.slice(0, 1).some(({ figures }) => !isWithin(figures, '0'));
  const seen = { quote_id, version, task_id: task.task_id };
  function written(whatFor: string): string {
    if (form.values.comment.trim() === '') throw invalidField('comment', `Please write ${whatFor}.`);
    return form.values.comment;
  }
  const send = (success: string, work: () => Promise<unknown>): ReturnType<typeof form.submit> =>
    form.submit(async () => {
      try {
        await work();
      } catch (error) {
        // The reload may take this form away, so its own banner would go unread.
        if (hasCode(error, 'CONFLICT') || hasCode(error, 'STALE')) {
          notifyError(error);
          return refresh();
        }
        throw error;
      }
      form.reset();
      await refresh();
      notifySuccess(success);
      // On a phone, the outcome and the way on are at the top.
      scrollTo(0, 0);
    });
  const approve = send(`You approved for ${task.group_name}.`, () =>
    call(quoteApproval, { action: 'approve', ...seen, comment: form.values.comment }),
  );
  const reject = send('You rejected the quote.', () =>
    call(quoteApproval, { action: 'reject', ...seen, reason: written('why you reject it') }),
  );
  const counter = send('Your counter-offer is sent.', () =>
    call(quoteApproval, { action: 'counter', ...seen, ...form.values }),
  );
  const ask = send('Your question is sent.', () =>
    call(quoteApproval, { action: 'ask', quote_id, text: written('your question') }),
  );

  return (
    <Card title="Your decision" description={my_tasks.length === 1 && `For ${seatInWords(task)}`}>
      {my_tasks.length > 1 && (
        <SelectField
          label="Decide for"
          hint="You are in several groups of this step, and may decide for only one of them."
          options={my_tasks.map((mine) => ({ value: mine.task_id, label: seatInWords(mine) }))}
          value={task.task_id}
          onChange={choose}
        />
      )}
      <LongTextField
        label="Comment"
        hint="The seller will read this. It is required to reject or to ask a question."
        {...form.bind('comment')}
      />
      {form.failure && !form.errors.comment && !form.errors.up_to_pct && <Banner intent="error">{form.failure}</Banner>}
      {isCountering ? (
        <>
          <NumberField
            label="Approve up to"
            kind="percent"
            autoFocus
            hint="For the whole quote and for each line. Once the seller is within it, you are not asked again."
            {...form.bind('up_to_pct')}
          />
          <div className={styles.buttons}>
            <Button onClick={() => setCountering(false)}>Back</Button>
            <Button appearance="primary" disabledFocusable={form.isPending} onClick={counter}>
              Send counter-offer
            </Button>
          </div>
        </>
      ) : (
        <div className={styles.buttons}>
          <Button appearance="primary" className={styles.whole} disabledFocusable={form.isPending} onClick={approve}>
            Approve
          </Button>
          <Button disabledFocusable={form.isPending} onClick={reject}>
            Reject
          </Button>
          <Button disabledFocusable={form.isPending} onClick={ask}>
            Ask a question
          </Button>
          {hasDiscount && (
            <Button className={styles.whole} onClick={() => setCountering(true)}>
              Make a counter-offer
            </Button>
          )}
        </div>
      )}
    </Card>
  );
}
