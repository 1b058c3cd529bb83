import { Button, Divider } from '@fluentui/react-components';
import { type ReactNode, useState } from 'react';
import type { ApprovalRow } from '../../../../core/features/approvals/approvals-grid.ts';
import { caseInWords } from '../../../../core/features/approvals/business-case.ts';
import { quoteApproval } from '../../../../core/features/approvals/operations.ts';
import { decisionPath } from '../../../../core/features/approvals/paths.ts';
import { reasonInWords } from '../../../../core/features/approvals/reasons.ts';
import type { ApprovalView } from '../../../../core/features/approvals/view.ts';
import { AppError, messageOf } from '../../../../core/foundation/api/errors.ts';
import { optionsOf } from '../../../../core/foundation/api/schemas.ts';
import { countOf } from '../../../../core/foundation/text/words.ts';
import { call, read } from '../../../foundation/api/client.ts';
import { useAction } from '../../../foundation/api/use-action.ts';
import { refresh } from '../../../foundation/api/use-query.ts';
import { Banner } from '../../../foundation/controls/feedback/banner.tsx';
import { SelectField, TextField } from '../../../foundation/controls/inputs/fields.tsx';
import { type Form, useForm } from '../../../foundation/controls/inputs/use-form.ts';
import { Columns, Muted, Stack } from '../../../foundation/controls/layout/layout.tsx';
import { AppLink } from '../../../foundation/controls/navigation/app-link.tsx';
import { FormDialog } from '../../../foundation/controls/overlays/dialogs.tsx';
import { LabelledTexts } from './deal-background.tsx';
import { RequestFigures } from './request-figures.tsx';

const MAX_AT_ONCE = 20;
const ANSWERS = optionsOf({ approve: 'Approve', reject: 'Reject', leave: 'Leave for later' });

export type Wanted = Pick<ApprovalRow, 'quote_id' | 'task_id' | 'number' | 'account_name' | 'group_name'>;

/** A decision with its request, as the approver reads it. A decision names that version. */
interface Entry {
  row: Wanted;
  view: ApprovalView;
}

/** Each entry's answer and comment, by its task. */
type Answers = Form<Record<string, string>>;

const answerOf = ({ row }: Entry): string => `answer ${row.task_id}`;
const commentOf = ({ row }: Entry): string => `comment ${row.task_id}`;
const isMine = ({ row, view }: Entry): boolean => view.my_tasks.some(({ task_id }) => task_id === row.task_id);

/** Clauses have to be read on the quote's own page, so a quote that has unusual ones is not approved by default. */
function blankAnswers(entries: readonly Entry[]): Record<string, string> {
  return Object.fromEntries(
    entries.flatMap((entry) => [
      [answerOf(entry), isMine(entry) && entry.view.clauses.length === 0 ? 'approve' : 'leave'],
      [commentOf(entry), ''],
    ]),
  );
}

function EntryFields({ entry, form, failure }: { entry: Entry; form: Answers; failure?: string }): ReactNode {
  const { row, view } = entry;
  const [request, previous] = view.requests;
  const node = request?.flow.flat().find(({ seats }) => seats.some(({ task_id }) => task_id === row.task_id));
  return (
    <div role="group" aria-label={`${row.number}, ${row.group_name}`}>
      <Stack gap="s">
        <Divider />
        <strong>
          <AppLink to={decisionPath(row.quote_id)}>{row.number}</AppLink> for {row.account_name}, as {row.group_name}
        </strong>
        <Muted>{node?.reasons.map(reasonInWords).join(' ')}</Muted>
        {request && <RequestFigures request={request} previous={previous} />}
        {request?.business_case && <LabelledTexts parts={caseInWords(request.business_case)} />}
        {view.clauses.length > 0 && (
          <Banner intent="warning">
            It has {countOf(view.clauses.length, 'non-standard clause')}, on its own page.
          </Banner>
        )}
        {isMine(entry) ? (
          <Columns>
            <SelectField label="Decision" options={ANSWERS} {...form.bind(answerOf(entry))} />
            <TextField label="Comment" {...form.bind(commentOf(entry))} />
          </Columns>
        ) : (
          <Banner intent="info">{view.conflict ?? 'This is not waiting for your decision.'}</Banner>
        )}
        {failure && <Banner intent="error">{failure}</Banner>}
      </Stack>
    </div>
  );
}

function send(entry: Entry, { values }: Answers): Promise<unknown> {
  const { row, view } = entry;
  const seen = { quote_id: row.quote_id, version: view.version, task_id: row.task_id };
  const comment = values[commentOf(entry)] ?? '';
  return values[answerOf(entry)] === 'approve'
    ? call(quoteApproval, { action: 'approve', ...seen, comment })
    : call(quoteApproval, { action: 'reject', ...seen, reason: comment });
}

function DecideDialog({
  entries,
  onDone,
  onClose,
}: {
  entries: Entry[];
  onDone?: () => void;
  onClose: () => void;
}): ReactNode {
  const form = useForm(blankAnswers(entries));
  const [open, setOpen] = useState({ entries, failures: new Map<Entry, string>() });
  const answered = open.entries.filter((entry) => form.values[answerOf(entry)] !== 'leave');

  /** Each decision is its own request, so one that is refused stays here and does not hold the others back. */
  async function decide(): Promise<void> {
    const failures = new Map<Entry, string>();
    for (const entry of answered) await send(entry, form).catch((error) => failures.set(entry, messageOf(error)));
    if (failures.size === 0) return onDone?.();
    setOpen({ entries: open.entries.filter((entry) => failures.has(entry) || !answered.includes(entry)), failures });
    await refresh();
    const sent = countOf(answered.length - failures.size, 'decision was', 'decisions were');
    throw new AppError('REFUSED', `${sent} recorded. The others are still shown, each with the reason.`);
  }

  return (
    <FormDialog
      wide
      title={`Decide ${countOf(open.entries.length, 'quote')}`}
      submitLabel={`Send ${countOf(answered.length, 'decision')}`}
      submitDisabled={answered.length === 0}
      success="Your decisions are recorded."
      form={form}
      onSubmit={decide}
      onClose={onClose}
    >
      {open.entries.map((entry) => (
        <EntryFields key={entry.row.task_id} entry={entry} form={form} failure={open.failures.get(entry)} />
      ))}
    </FormDialog>
  );
}

interface Props {
  label: string;
  rows: Wanted[];
  onDone?: () => void;
}

export default function DecideSeveral({ label, rows, onDone }: Props): ReactNode {
  const [entries, setEntries] = useState<Entry[]>();
  async function load(): Promise<void> {
    if (rows.length > MAX_AT_ONCE) throw new AppError('TOO_LARGE', `Select at most ${MAX_AT_ONCE} quotes at a time.`);
    const withView = async (row: Wanted): Promise<Entry> => ({
      row,
      view: await read(quoteApproval, { quote_id: row.quote_id }),
    });
    setEntries(await Promise.all(rows.map(withView)));
  }
  const open = useAction(load, { refreshes: false });
  return (
    <>
      <Button size="small" disabledFocusable={open.isPending} onClick={() => open.run()}>
        {label}
      </Button>
      {entries && <DecideDialog entries={entries} onDone={onDone} onClose={() => setEntries(undefined)} />}
    </>
  );
}
