import type { ReactNode } from 'react';
import { raiseChange } from '../../../core/features/contracts/changes/operations.ts';
import type { Contract } from '../../../core/features/contracts/contract.ts';
import { removeContract, updateContract } from '../../../core/features/contracts/operations.ts';
import type { Option } from '../../../core/foundation/api/schemas.ts';
import { addDays } from '../../../core/foundation/time/dates.ts';
import { formatDate } from '../../../core/foundation/time/format.ts';
import type { ContractChange } from '../../../core/quote/changes/contract-change.ts';
import { call } from '../../foundation/api/client.ts';
import { DateField } from '../../foundation/controls/inputs/date-field.tsx';
import { LongTextField } from '../../foundation/controls/inputs/fields.tsx';
import { NumberField, WholeNumberField } from '../../foundation/controls/inputs/number-fields.tsx';
import { useForm, useRecordForm } from '../../foundation/controls/inputs/use-form.ts';
import { FormDialog, ReasonDialog } from '../../foundation/controls/overlays/dialogs.tsx';
import { useCan } from '../../foundation/session/session.ts';
import { UserField } from '../../reference/identity/users/user-field.tsx';
import { LaterStepsNotice } from './early-renewal/later-steps-notice.tsx';
import { NEW_OPPORTUNITY_HINT, OpportunityField } from './opportunity-field.tsx';
import { useRaise } from './use-raise.ts';

export interface ContractDialogProps {
  contract: Contract;
  today: string;
  onClose: () => void;
}

/** Asks for what a draft needs before it can exist. All else is done on the draft's own screen. */
function StartChangeDialog({
  contract,
  today,
  onClose,
  kind,
}: ContractDialogProps & Pick<ContractChange, 'kind'>): ReactNode {
  const raise = useRaise();
  const isChange = kind === 'change';
  const earliest = addDays(contract.start_date, isChange ? 0 : 1);
  const form = useForm({
    effective_date: today > earliest ? today : earliest,
    months: 12 as number | null,
    opportunity_id: null as Option | null,
  });
  const { effective_date, months, opportunity_id } = form.values;
  const input = {
    kind,
    contract_id: contract.id,
    effective_date,
    months: months ?? 0,
    opportunity_id: opportunity_id?.value,
  };
  return (
    <FormDialog
      title={isChange ? `Change ${contract.number}` : `Renew ${contract.number} early`}
      form={form}
      submitLabel="Create quote"
      onSubmit={() => raise(input, (values, quote_id) => call(raiseChange, { ...values, quote_id }))}
      onClose={onClose}
    >
      <DateField
        label={isChange ? 'Takes effect on' : 'New term starts on'}
        required
        min={earliest}
        max={contract.end_date}
        hint={`The contract runs to ${formatDate(contract.end_date)}. You can choose another day later.`}
        {...form.bind('effective_date')}
      />
      {!isChange && (
        <>
          <WholeNumberField label="New term" required contentAfter="months" {...form.bind('months')} />
          <LaterStepsNotice contractId={contract.id} day={effective_date} months={months} />
        </>
      )}
      <OpportunityField accountId={contract.account_id} hint={NEW_OPPORTUNITY_HINT} {...form.bind('opportunity_id')} />
    </FormDialog>
  );
}

export function ChangeDialog(props: ContractDialogProps): ReactNode {
  return <StartChangeDialog {...props} kind="change" />;
}

export function RenewEarlyDialog(props: ContractDialogProps): ReactNode {
  return <StartChangeDialog {...props} kind="early_renewal" />;
}

export function EditContractDialog({ contract, onClose }: ContractDialogProps): ReactNode {
  const maySetCap = useCan('run_deal_desk');
  const form = useRecordForm(contract, {
    owner_id: { value: contract.owner.id, label: contract.owner.name } as Option | null,
    uplift_cap_pct: contract.uplift_cap_pct ?? '',
    non_renewal_reason: contract.non_renewal_reason ?? '',
  });
  const save = (): Promise<unknown> =>
    call(updateContract, {
      id: contract.id,
      version: contract.version,
      owner_id: form.values.owner_id?.value ?? contract.owner.id,
      uplift_cap_pct: form.values.uplift_cap_pct.trim() || null,
      non_renewal_reason: form.values.non_renewal_reason.trim() || null,
    });
  return (
    <FormDialog
      title={`Edit ${contract.number}`}
      form={form}
      submitLabel="Save"
      success="The contract is saved."
      onSubmit={save}
      onClose={onClose}
    >
      <UserField label="Owner" hint="The owner is reminded before the contract ends." {...form.bind('owner_id')} />
      <NumberField
        label="Cap on the renewal uplift"
        kind="percent"

        disabled={!maySetCap}
        hint={maySetCap ? 'Empty means no cap.' : 'Deal desk sets this.'}
        {...form.bind('uplift_cap_pct')}
      />
      <LongTextField
        label="Reason for not renewing"
        hint="Giving a reason marks the contract as not renewing, and ends its reminders."
        {...form.bind('non_renewal_reason')}
      />
    </FormDialog>
  );
}

export function RemoveContractDialog({ contract, onClose }: ContractDialogProps): ReactNode {
  return (
    <ReasonDialog
      title={`Remove ${contract.number}?`}
      submitLabel="Remove"
      success="The contract is removed."
      onSubmit={(reason) => call(removeContract, { id: contract.id, reason })}
      onClose={onClose}
    >
      This is for a contract that was imported wrongly. It can be imported again afterwards.
    </ReasonDialog>
  );
}
