import { Button } from '@fluentui/react-components';
import { type ReactNode, useState } from 'react';
import { useNavigate } from 'react-router-dom';
import { SIMULATOR_PATH } from '../../../../core/features/approvals/paths.ts';
import {
  discardApprovalDraft,
  type PolicyState,
  publishApprovalPolicy,
} from '../../../../core/features/approvals/policy-operations.ts';
import { countOf, listOf } from '../../../../core/foundation/text/words.ts';
import { call } from '../../../foundation/api/client.ts';
import { Banner } from '../../../foundation/controls/feedback/banner.tsx';
import { TimeAgo } from '../../../foundation/controls/feedback/time-ago.tsx';
import { LongTextField } from '../../../foundation/controls/inputs/fields.tsx';
import { useForm } from '../../../foundation/controls/inputs/use-form.ts';
import { Row } from '../../../foundation/controls/layout/layout.tsx';
import { ConfirmDialog, FormDialog } from '../../../foundation/controls/overlays/dialogs.tsx';
import { useCan } from '../../../foundation/session/session.ts';
import { ChangeList } from './change-list.tsx';

function Findings({ state: { problems, warnings } }: { state: PolicyState }): ReactNode {
  const listed = (findings: string[]): ReactNode => findings.map((finding) => <div key={finding}>{finding}</div>);
  return (
    <>
      {problems.length > 0 && <Banner intent="error">{listed(problems)}</Banner>}
      {warnings.length > 0 && <Banner intent="warning">{listed(warnings)}</Banner>}
    </>
  );
}

function PublishDialog({ state, onClose }: { state: PolicyState; onClose: () => void }): ReactNode {
  const form = useForm({ note: '' });
  const [next] = useState(state.published_version + 1);
  return (
    <FormDialog
      wide
      title={`Publish version ${next}`}
      submitLabel="Publish"
      submitDisabled={state.problems.length > 0}
      success={`Version ${next} is in force.`}
      form={form}
      onClose={onClose}
      onSubmit={() => call(publishApprovalPolicy, { version: state.version, ...form.values })}
    >
      <p>
        It applies to quotes submitted from now on. Requests that are under way keep the rules that they started with.
      </p>
      <ChangeList changes={state.changes} />
      <Findings state={state} />
      <LongTextField label="Why the rules change" required rows={2} {...form.bind('note')} />
    </FormDialog>
  );
}

/** Says that there is a draft and what is wrong with the rules, and publishes or discards it. */
export function DraftBar({ state, offersBacktest }: { state: PolicyState; offersBacktest?: boolean }): ReactNode {
  const navigate = useNavigate();
  const mayPublish = useCan('manage_approvals');
  const [dialog, setDialog] = useState<'publish' | 'discard'>();
  const { draft, changes, version, published_version, new_rules } = state;
  const close = (): void => setDialog(undefined);
  const actions = mayPublish && (
    <Row>
      <Button appearance="subtle" onClick={() => setDialog('discard')}>
        Discard
      </Button>
      {offersBacktest && <Button onClick={() => void navigate(`${SIMULATOR_PATH}?tab=backtest`)}>Backtest</Button>}
      <Button appearance={offersBacktest ? 'primary' : undefined} onClick={() => setDialog('publish')}>
        Review and publish
      </Button>
    </Row>
  );
  return (
    <>
      {draft && (
        <Banner intent="info" title={`Draft with ${countOf(changes.length, 'change')}.`} actions={actions}>
          {new_rules.length > 0 ? (
            `An upgrade added ${listOf(new_rules.map((name) => `"${name}"`))}. Until the draft is published or discarded, version ${published_version} stays in force, and a quote that the new rules would catch goes to deal desk.`
          ) : (
            <>
              Saved by {draft.updated_by} <TimeAgo instant={draft.updated_at} />. Version {published_version} stays in
              force until it is published.
            </>
          )}
        </Banner>
      )}
      <Findings state={state} />
      {dialog === 'publish' && <PublishDialog state={state} onClose={close} />}
      {dialog === 'discard' && (
        <ConfirmDialog
          title="Discard the draft?"
          submitLabel="Discard"
          onClose={close}
          onSubmit={() => call(discardApprovalDraft, { version })}
        >
          <ChangeList changes={changes} />
        </ConfirmDialog>
      )}
    </>
  );
}
