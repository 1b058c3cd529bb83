import { Button, Field, Radio, RadioGroup } from '@fluentui/react-components';
import { type ReactNode, useId, useState } from 'react';
import { type HeaderEdit, planHeaderEdit } from '../../../../core/features/line-editor/header-edit.ts';
import { fieldLabel } from '../../../../core/features/line-editor/labels.ts';
import { AppError } from '../../../../core/foundation/api/errors.ts';
import { isSame } from '../../../../core/foundation/collections/is-same.ts';
import { formatUnitPrice } from '../../../../core/foundation/money/format.ts';
import { countOf, listOf } from '../../../../core/foundation/text/words.ts';
import type { Quote } from '../../../../core/quote/quote.ts';
import type { FieldValues } from '../../../../core/reference/quote-fields/fields.ts';
import { Banner } from '../../../foundation/controls/feedback/banner.tsx';
import { useForm } from '../../../foundation/controls/inputs/use-form.ts';
import { Muted, Row, Stack } from '../../../foundation/controls/layout/layout.tsx';
import { SidePanel } from '../../../foundation/controls/overlays/side-panel.tsx';
import { QuoteForm } from '../../../reference/forms/quote-form.tsx';
import type { Editor, View } from '../state/editor.ts';
import { newId } from '../state/line-actions.ts';
import { EditDialog } from './edit-dialog.tsx';

const MAX_NAMED = 5;

interface ConfirmProps {
  editor: Editor;
  plan: HeaderEdit;
  currencies: [from: string, to: string];
  onDone: () => void;
  onClose: () => void;
}

function ConfirmHeaderEdit({
  editor,
  plan: { commands, losses, handPriced },
  currencies: [from, to],
  onDone,
  onClose,
}: ConfirmProps): ReactNode {
  const [keeps, setKeeps] = useState(false);
  async function apply(): Promise<void> {
    const lines = keeps ? [] : handPriced.map(({ id }) => ({ id, unit_list_price: null }));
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
  const form = useForm<FieldValues>({});
  const formId = useId();
  const [seen, setSeen] = useState(draft.fields);
  const [plan, setPlan] = useState<HeaderEdit>();

  async function apply(): Promise<void> {
    const changedMeanwhile = Object.keys(form.values).filter((name) => !isSame(seen[name], draft.fields[name]));
    setSeen(draft.fields);
    if (changedMeanwhile.length > 0) {
      const names = listOf([...new Set(changedMeanwhile.map(fieldLabel))]);
      throw new AppError(
        'CONFLICT',
        `${names} has been changed elsewhere since you opened this. Apply again to replace that with yours.`,
      );
    }
    const planned = planHeaderEdit(draft, form.values, newId);
    if (planned.losses.length + planned.handPriced.length > 0) return setPlan(planned);
    await editor.editOnServer(planned.commands);
    onClose();
  }

  const actions = (
    <Stack gap="s">
      {form.failure && (
        <Banner intent="error" title="ERROR">
          {form.failure}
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
  const values = { ...draft.fields, ...form.values };
  return (
    <SidePanel title="Quote details" actions={actions} onClose={onClose}>
      <form id={formId} noValidate onSubmit={form.submit(apply)}>
        <QuoteForm values={values} sources={quote.sources} errors={form.errors} onChange={form.set} />
      </form>
      {plan && (
        <ConfirmHeaderEdit
          editor={editor}
          plan={plan}
          currencies={[draft.fields.currency_code, values.currency_code]}
          onDone={onClose}
          onClose={() => setPlan(undefined)}
        />
      )}
    </SidePanel>
  );
}
