import { Button } from '@fluentui/react-components';
import type { ReactNode } from 'react';
import type { Option } from '../../../../core/foundation/api/schemas.ts';
import { listOf } from '../../../../core/foundation/text/words.ts';
import { addDays, dateIn } from '../../../../core/foundation/time/dates.ts';
import { createDelegation, listMyDelegations } from '../../../../core/reference/identity/delegation-operations.ts';
import { ROLE_LABELS } from '../../../../core/reference/identity/roles.ts';
import { call } from '../../../foundation/api/client.ts';
import { useQuery } from '../../../foundation/api/use-query.ts';
import { Loadable } from '../../../foundation/controls/feedback/loadable.tsx';
import { DateField } from '../../../foundation/controls/inputs/date-field.tsx';
import { useForm } from '../../../foundation/controls/inputs/use-form.ts';
import { Columns, Muted } from '../../../foundation/controls/layout/layout.tsx';
import { Card } from '../../../foundation/controls/layout/page.tsx';
import { useUrlState } from '../../../foundation/controls/navigation/use-url-state.ts';
import { FormDialog } from '../../../foundation/controls/overlays/dialogs.tsx';
import { useSession } from '../../../foundation/session/session.ts';
import { DelegationsTable } from '../users/delegations-table.tsx';
import { UserField } from '../users/user-field.tsx';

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
        <DateField label="First day" required {...form.bind('starts_on')} />
        <DateField label="Last day" required min={form.values.starts_on} {...form.bind('ends_on')} />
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
