import type { ReactNode } from 'react';
import { addProposalOption } from '../../../core/quote/proposals/operations.ts';
import { usualOptionName } from '../../../core/quote/proposals/option-name.ts';
import type { Quote } from '../../../core/quote/quote.ts';
import { call } from '../../foundation/api/client.ts';
import { TextField } from '../../foundation/controls/inputs/fields.tsx';
import { WholeNumberField } from '../../foundation/controls/inputs/number-fields.tsx';
import { useForm } from '../../foundation/controls/inputs/use-form.ts';
import { FormDialog } from '../../foundation/controls/overlays/dialogs.tsx';
import type { QuoteChange } from '../use-quote-change.ts';

interface Props {
  quote: Quote;
  /** The page's own, since this dialog has closed by the time it leads on to the new option. */
  change: (change: QuoteChange) => Promise<void>;
  onClose: () => void;
}

export default function AddOptionDialog({ quote, change, onClose }: Props): ReactNode {
  const ownTerm = quote.is_coterm ? null : (quote.fields.contract_length ?? null);
  const form = useForm({ name: '', contract_length: ownTerm && (ownTerm === 36 ? 12 : 36) });
  const { name, contract_length } = form.values;
  const given = {
    name: name.trim() || usualOptionName(quote.fields, contract_length),
    contract_length: contract_length ?? undefined,
  };
  async function add(): Promise<void> {
    await change(async (seen) => {
      const added = await call(addProposalOption, { ...seen, ...given });
      // Leaving for the new option must not ask about this form.
      onClose();
      return added;
    });
  }
  return (
    <FormDialog
      title="Add an option"
      submitLabel="Add option"
      refreshes={false}
      form={form}
      onSubmit={add}
      onClose={onClose}
    >
      <p>
        The option starts as a copy of this quote. The two are submitted together, and the buyer compares them on one
        link.
      </p>
      {ownTerm !== null && (
        <WholeNumberField
          label="Term"
          contentAfter="months"
          hint="Ramps are shortened or extended to fit it."
          {...form.bind('contract_length')}
        />
      )}
      <TextField label="Name" hint="The buyer sees it." placeholder={given.name} {...form.bind('name')} />
    </FormDialog>
  );
}
