import { Button, Field, Radio, RadioGroup } from '@fluentui/react-components';
import { type ReactNode, useId, useState } from 'react';
import { type HeaderEdit, planHeaderEdit } from '../../../../core/features/line-editor/header-edit.ts';
import { optionsOf } from '../../../../core/foundation/api/schemas.ts';
import { formatUnitPrice } from '../../../../core/foundation/money/format.ts';
import { countOf, listOf } from '../../../../core/foundation/text/words.ts';
import { termsKeptBy } from '../../../../core/quote/changes/contract-change.ts';
import type { Quote } from '../../../../core/quote/quote.ts';
import { type FieldValues, BILLING_LABELS } from '../../../../core/reference/quote-fields/fields.ts';
import { FormProblems } from '../../../foundation/controls/editing/form-problems.tsx';
import { Banner } from '../../../foundation/controls/feedback/banner.tsx';
import { SelectField, TextField } from '../../../foundation/controls/inputs/fields.tsx';
import { WholeNumberField } from '../../../foundation/controls/inputs/number-fields.tsx';
import { useRecordForm } from '../../../foundation/controls/inputs/use-form.ts';
import { Muted, Row, Stack } from '../../../foundation/controls/layout/layout.tsx';
import { SidePanel } from '../../../foundation/controls/overlays/side-panel.tsx';
import { useCan } from '../../../foundation/session/session.ts';
import { FormGroup } from '../../../reference/forms/defined-form.tsx';
import { QuoteForm } from '../../../reference/forms/quote-form.tsx';
import type { Editor, View } from '../state/editor.ts';
import { newId } from '../state/line-actions.ts';
import { EditDialog } from './edit-dialog.tsx';

const MAX_NAMED = 5;

interface ConfirmProps {
  editor: Editor;
  plan: HeaderEdit;
  /** The lines may change while the question is open, so the commands are worked out when it is answered. */
  planNow: () => HeaderEdit;
  currencies: [from: string, to: string];
  onDone: () => void;
  onClose: () => void;
}

function ConfirmHeaderEdit({
  editor,
  plan: { losses, handPriced },
  planNow,
  currencies: [from, to],
  onDone,
  onClose,
}: ConfirmProps): ReactNode {
  const [keeps, setKeeps] = useState(false);
  async function apply(): Promise<void> {
    const { commands, handPriced: priced } = planNow();
    const lines = keeps ? [] : priced.map(({ id }) => ({ id, unit_list_price: null }));
    await editor.editOnServer([...commands, { type: 'update_lines', lines }], { keep_hand_entered_prices: keeps });
    onDone();
  }
  const named = handPriced
    .slice(0, MAX_NAMED)
    .map(({ sku, unit_list_price = '0' }) => `${sku} at ${formatUnitPrice(unit_list_price, from)} ${from}`);
  return (
    <EditDialog
      title={losses.length > 0 ? "Change the contract's dates?" : `Change the currency to ${to}?`}
      submitLabel="Change"
      onSubmit={apply}
      onClose={onClose}
    >
      {losses.map((loss) => (
        <p key={loss}>{loss}</p>
      ))}
      {handPriced.length > 0 && (
        <>
          <Field
            label={`${countOf(handPriced.length, 'line has', 'lines have')} a hand-entered price. Nothing is converted.`}
          >
            <RadioGroup value={keeps ? 'keep' : 'list'} onChange={(_event, { value }) => setKeeps(value === 'keep')}>
              <Radio value="list" label={`Use the ${to} price list`} />
              <Radio value="keep" label={`Keep the figures, as ${to}`} />
            </RadioGroup>
          </Field>
          <Muted>{listOf(handPriced.length > MAX_NAMED ? [...named, 'others'] : named)}</Muted>
        </>
      )}
    </EditDialog>
  );
}

interface Props {
  editor: Editor;
  view: View;
  quote: Quote;
  onClose: () => void;
}

/** The header's fields. They are applied together, since one may reprice every line. */
export default function DetailsPanel({ editor, view: { draft }, quote, onClose }: Props): ReactNode {
  const form = useRecordForm(quote, draft.fields);
  const formId = useId();
  const isStaff = useCan('see_internal_details');
  const [plan, setPlan] = useState<HeaderEdit>();

  const planNow = (): HeaderEdit =>
    planHeaderEdit(
      editor.state.view.draft,
      form.changes() as FieldValues,
      editor.state.view.pricedDraft.products,
      newId,
    );

  async function apply(): Promise<void> {
    const planned = planNow();
    if (planned.losses.length + planned.handPriced.length > 0) return setPlan(planned);
    await editor.editOnServer(planned.commands);
    onClose();
  }

  const actions = (
    <Stack gap="s">
      <FormProblems form={form} />
      {form.values.sales_channel !== draft.fields.sales_channel && (
        <Banner intent="info">
          The payment term and SLA will become those of the party that we then invoice, unless you change them here.
        </Banner>
      )}
      <Row>
        <Button type="submit" form={formId} appearance="primary" disabledFocusable={form.isPending}>
          Apply
        </Button>
        <Button onClick={onClose}>Cancel</Button>
      </Row>
    </Stack>
  );
  const { values } = form;
  const keptTerms = termsKeptBy(draft.change);
  return (
    <SidePanel title="Quote details" isDirty={form.isDirty} actions={actions} onClose={onClose}>
      <form id={formId} noValidate onSubmit={form.submit(apply)}>
        <Stack gap="l">
          {keptTerms && (
            <Muted>
              A change keeps the dates, currency, channel, rates and billing of {draft.change?.contract_number}.
            </Muted>
          )}
          <FormGroup title="Billing and promotions">
            <SelectField
              label="Billing"
              disabled={keptTerms !== undefined}
              options={optionsOf(BILLING_LABELS)}
              {...form.bind('billing_frequency')}
              value={values.billing_frequency ?? 'ANNUAL'}
            />
            <WholeNumberField
              label="Free months"
              hint={!keptTerms && 'They count as a discount.'}
              disabled={keptTerms !== undefined}
              {...form.bind('free_months')}
              value={(keptTerms ?? values).free_months ?? null}
            />
            {isStaff && (
              <TextField
                label="Promotion code"
                {...form.bind('promotion_code')}
                value={values.promotion_code ?? ''}
                onChange={(code) => form.set({ promotion_code: code.trim().toUpperCase() || null })}
              />
            )}
          </FormGroup>
          <QuoteForm
            values={values}
            keepsLength
            sources={quote.sources}
            errors={form.errors}
            conflictOf={(field) => form.bind(field).conflict}
            onChange={form.set}
          />
        </Stack>
      </form>
      {plan && (
        <ConfirmHeaderEdit
          editor={editor}
          plan={plan}
          planNow={planNow}
          currencies={[draft.fields.currency_code, values.currency_code]}
          onDone={onClose}
          onClose={() => setPlan(undefined)}
        />
      )}
    </SidePanel>
  );
}
