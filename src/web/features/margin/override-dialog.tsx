import type { ReactNode } from 'react';
import { formatUnitPrice } from '../../../core/foundation/money/format.ts';
import { overrideCost, type QuoteMargin } from '../../../core/reference/costs/operations.ts';
import { call } from '../../foundation/api/client.ts';
import { LongTextField } from '../../foundation/controls/inputs/fields.tsx';
import { NumberField } from '../../foundation/controls/inputs/number-fields.tsx';
import { useRecordForm } from '../../foundation/controls/inputs/use-form.ts';
import { FormDialog } from '../../foundation/controls/overlays/dialogs.tsx';

interface Props {
  quoteId: string;
  sku: string;
  margin: QuoteMargin;
  onClose: () => void;
}

export function OverrideDialog({ quoteId, sku, margin, onClose }: Props): ReactNode {
  const override = margin.overrides.find((each) => each.sku === sku);
  const standard = margin.standard_costs.find((each) => each.sku === sku);
  const form = useRecordForm(override, { unit_cost: override?.unit_cost ?? '', reason: '' });
  const { unit_cost, reason } = form.values;
  const usual = standard?.unit_cost
    ? `The standard cost is $${formatUnitPrice(standard.unit_cost, 'USD')}.`
    : 'It has no standard cost.';
  return (
    <FormDialog
      title={`Override the cost of ${sku}`}
      submitLabel="Save"
      success="The cost is saved."
      form={form}
      onSubmit={() =>
        call(overrideCost, {
          quote_id: quoteId,
          sku,
          reason,
          version: override?.version,
          unit_cost: unit_cost.trim() || (override ? null : ''),
        })
      }
      onClose={onClose}
    >
      <p>This holds for every line of {sku} on this quote alone. You will not be able to approve the quote.</p>
      <NumberField
        label={standard?.delivery_type === 'SUPPORT' ? 'Cost per case' : 'Unit cost'}
        required={!override}
        kind="money"
        currency="USD"
        contentAfter="USD"
        hint={override ? `${usual} Leave this empty to remove the override.` : usual}
        {...form.bind('unit_cost')}
      />
      <LongTextField label="Reason" required {...form.bind('reason')} />
    </FormDialog>
  );
}
