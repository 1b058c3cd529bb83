import type { ReactNode } from 'react';
import { type Contract, describeChannel, haveSamePartners } from '../../../core/features/contracts/contract.ts';
import { invalidField } from '../../../core/foundation/api/errors.ts';
import { listOf } from '../../../core/foundation/text/words.ts';
import { SelectField } from '../../foundation/controls/inputs/fields.tsx';
import { useForm } from '../../foundation/controls/inputs/use-form.ts';
import { FormDialog } from '../../foundation/controls/overlays/dialogs.tsx';
import { useRaiseRenewal } from './use-raise.ts';

/** One contract for each set of partners among them. */
export function channelsOf(contracts: readonly Contract[]): Contract[] {
  return contracts.filter((contract) => contracts.find((other) => haveSamePartners(other, contract)) === contract);
}

export function ChannelDialog({
  contracts,
  onClose,
}: {
  contracts: readonly Contract[];
  onClose: () => void;
}): ReactNode {
  const raiseRenewal = useRaiseRenewal();
  const form = useForm({ channel_contract_id: '' });
  const channels = channelsOf(contracts);
  const numbersOf = (channel: Contract): string =>
    listOf(contracts.filter((contract) => haveSamePartners(contract, channel)).map(({ number }) => number));
  function create(): Promise<void> {
    const { channel_contract_id } = form.values;
    if (!channel_contract_id) throw invalidField('channel_contract_id', 'Choose a channel.');
    return raiseRenewal(contracts, channel_contract_id);
  }
  return (
    <FormDialog
      title="Choose the channel"
      form={form}
      submitLabel="Create quote"
      refreshes={false}
      onSubmit={create}
      onClose={onClose}
    >
      <div>These contracts were sold in different ways, and one quote has one channel.</div>
      <ul style={{ margin: 0 }}>
        {channels.map((channel) => (
          <li key={channel.id}>
            {numbersOf(channel)}: {describeChannel(channel)}
          </li>
        ))}
      </ul>
      <SelectField
        label="Channel"
        required
        placeholder="Choose"
        hint="A partner's share of lines that were sold without that partner counts as a discount, and may need approval."
        options={channels.map((channel) => ({ value: channel.id, label: describeChannel(channel) }))}
        {...form.bind('channel_contract_id')}
      />
    </FormDialog>
  );
}
