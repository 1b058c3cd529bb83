import { Field, Input } from '@fluentui/react-components';
import { type KeyboardEvent, type ReactNode, useState } from 'react';
import { CELLS, readTyped } from '../../../core/features/line-editor/cells.ts';
import { trimDecimal } from '../../../core/foundation/money/decimal.ts';
import { notifyError } from '../../foundation/host/notices.ts';
import type { Editor, View } from './state/editor.ts';
import { startTyping, type Typing } from './state/use-typing.ts';

interface Entry {
  typing: Typing;
  text: string;
  refusal?: string;
}

/** The quote-wide discount. Empty means the negotiated one, if the account has any. */
export function DiscountField({
  editor,
  view: { draft, pricedDraft },
  disabled,
}: {
  editor: Editor;
  view: View;
  disabled: boolean;
}): ReactNode {
  const [entry, setEntry] = useState<Entry>();
  const { discount_pct, currency_code } = draft.fields;

  function take(text: string): void {
    const typing =
      entry?.typing ??
      startTyping(editor, (typed) => [
        { type: 'set_fields', fields: { discount_pct: readTyped(typed, CELLS.discount_pct, currency_code) } },
      ]);
    setEntry({ typing, text, refusal: typing.type(text) });
  }

  function onKeyDown({ key }: KeyboardEvent): void {
    if (key === 'Escape') entry?.typing.cancel();
    if (key === 'Escape' || (key === 'Enter' && !entry?.refusal)) setEntry(undefined);
  }

  function onBlur(): void {
    if (entry?.refusal) notifyError(`${entry.refusal} The quote's discount is unchanged.`);
    setEntry(undefined);
  }

  return (
    <Field label="Quote discount" size="small" validationMessage={entry?.refusal} style={{ maxWidth: 220 }}>
      <Input
        size="medium"
        style={{ width: 110, minWidth: 0 }}
        input={{ style: { textAlign: 'right', fontVariantNumeric: 'tabular-nums', fontWeight: 600 } }}
        inputMode="decimal"
        contentAfter="%"
        disabled={disabled}
        placeholder={trimDecimal(pricedDraft.rates.negotiated?.discount_pct ?? '0')}
        value={entry?.text ?? trimDecimal(discount_pct ?? '')}
        onChange={(_event, { value }) => take(value)}
        onFocus={({ target }) => target.select()}
        onKeyDown={onKeyDown}
        onBlur={onBlur}
      />
    </Field>
  );
}
