import { Button } from '@fluentui/react-components';
import type { ReactNode } from 'react';
import type { Option } from '../../core/api/schemas.ts';
import { createDelegation, listMyDelegations } from '../../core/identity/delegation-operations.ts';
import { ROLE_LABELS } from '../../core/identity/roles.ts';
import { listOf } from '../../core/text/words.ts';
import { addDays, dateIn } from '../../core/time/dates.ts';
import { call } from '../api/client.ts';
import { useQuery } from '../api/use-query.ts';
import { FormDialog } from '../controls/dialogs.tsx';
import { TextField } from '../controls/fields.tsx';
import { Columns, Muted } from '../controls/layout.tsx';
import { Loadable } from '../controls/loadable.tsx';
import { Card } from '../controls/page.tsx';
import { useForm } from '../controls/use-form.ts';
import { useUrlState } from '../controls/use-url-state.ts';
import { DelegationsTable } from './delegations-table.tsx';
import { useSession } from './session.ts';
import { UserField } from './user-field.tsx';

function DelegationDialog({ onClose }: { onClose: () => void }): ReactNode {
  const { user } = useSession();
  const form = useForm(() => {
    const today = dateIn(new Date().toISOString());
    return { delegate_id: null as Option | null, starts_on: today, ends_on: addDays(today, 7) };
  });
  const save = (): Promise<unknown> =>
    call(createDelegation, { ...form.values, delegate_id: form.values.delegate_id?.value ?? '' });
  return (
    <FormDialog
      title="Delegate my roles"
      submitLabel="Delegate"
      success="Your roles are delegated."
      onSubmit={save}
      {...{ form, onClose }}
    >
      <p>
        You lend {listOf(user.own_role_ids.map((role) => ROLE_LABELS[role])) || 'no role'}, and keep your own access.
        Your colleague cannot pass anything on.
      </p>
      <UserField label="Colleague" required except={[user.id]} {...form.bind('delegate_id')} />
      <Columns>
        <TextField label="First day" type="date" required {...form.bind('starts_on')} />
        <TextField label="Last day" type="date" required min={form.values.starts_on} {...form.bind('ends_on')} />
      </Columns>
      <Muted>Days begin and end at midnight UTC.</Muted>
    </FormDialog>
  );
}

export function DelegationTab(): ReactNode {
  const [isAdding, setAdding] = useUrlState<'yes' | ''>('new', '');
  const add = !useSession().user.impersonator && (
    <Button appearance="primary" onClick={() => setAdding('yes')}>
      Delegate my roles
    </Button>
  );
  return (
    <Card
      title="Delegation"
      description="While you are away, a colleague holds your roles and decides your approvals."
      actions={add}
    >
      <Loadable query={useQuery(listMyDelegations, {})}>
        {(delegations) => <DelegationsTable delegations={delegations} />}
      </Loadable>
      {isAdding && <DelegationDialog onClose={() => setAdding('')} />}
    </Card>
  );
}
