import type { ReactNode } from 'react';
import { invalidField } from '../../../core/foundation/api/errors.ts';
import { type ProductMatch, saveProductMatch } from '../../../core/reference/catalog/match-operations.ts';
import { call } from '../../foundation/api/client.ts';
import { TextField } from '../../foundation/controls/inputs/fields.tsx';
import { LookupField } from '../../foundation/controls/inputs/lookup-field.tsx';
import { useRecordForm } from '../../foundation/controls/inputs/use-form.ts';
import { FormDialog } from '../../foundation/controls/overlays/dialogs.tsx';
import { searchSkus } from './search-skus.ts';
import { optionOf } from './use-product-matching.ts';

export function MatchDialog({ match, onClose }: { match?: ProductMatch; onClose: () => void }): ReactNode {
  const form = useRecordForm(match, { written: match?.written ?? '', sku: match ? optionOf(match) : null });
  function save(): Promise<null> {
    const { written, sku } = form.values;
    if (!sku) throw invalidField('sku', 'Please choose a product.');
    return call(saveProductMatch, { written, sku: sku.value, id: match?.id, version: match?.version });
  }
  return (
    <FormDialog
      title={match ? 'Edit the match' : 'New match'}
      form={form}
      submitLabel="Save"
      success="The match was saved."
      onSubmit={save}
      onClose={onClose}
    >
      <TextField
        label="A list says"
        hint="A name, or another company’s part number."
        required
        {...form.bind('written')}
      />
      <LookupField label="It means" required search={searchSkus} {...form.bind('sku')} />
    </FormDialog>
  );
}
