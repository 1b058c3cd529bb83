import { type ReactNode, useDeferredValue, useMemo, useState } from 'react';
import { readTyped } from '../../../../core/features/line-editor/cells.ts';
import { AppError, messageOf } from '../../../../core/foundation/api/errors.ts';
import { compareDecimals } from '../../../../core/foundation/money/decimal.ts';
import { formatMoney, formatPercent } from '../../../../core/foundation/money/format.ts';
import { readTypedNumber, unambiguous } from '../../../../core/foundation/spreadsheets/typed-number.ts';
import { toPricingInput } from '../../../../core/quote/pricing-input.ts';
import { solveTotal, type TargetLevel, type TargetSolution } from '../../../../core/reference/pricing/solve-total.ts';
import { SelectField, TextField } from '../../../foundation/controls/inputs/fields.tsx';
import { Detail, Details } from '../../../foundation/controls/layout/details.tsx';
import { Muted } from '../../../foundation/controls/layout/layout.tsx';
import type { ShownLevel } from '../../../quote/prices/price-levels.ts';
import type { Editor, View } from '../state/editor.ts';
import { EditDialog } from './edit-dialog.tsx';

function solve({ pricedDraft, draft }: View, text: string, level: TargetLevel): TargetSolution & { total: string } {
  const currency = draft.fields.currency_code;
  const { value = text } = readTypedNumber(text, 'total', currency);
  const total = readTyped(unambiguous(value), { label: 'The total', type: 'money' }, currency);
  if (total === null) throw new AppError('VALIDATION', 'Enter the total that you want.');
  try {
    return { total: String(total), ...solveTotal(toPricingInput(pricedDraft.content()), String(total), level) };
  } catch (error) {
    throw new AppError('VALIDATION', messageOf(error).replace(/^target:?/, 'The total'));
  }
}

interface Props {
  editor: Editor;
  view: View;
  levels: readonly ShownLevel[];
  onClose: () => void;
}

export function TargetDialog({ editor, view, levels, onClose }: Props): ReactNode {
  const currency = view.draft.fields.currency_code;
  const [text, setText] = useState('');
  const [level, setLevel] = useState<TargetLevel>('net');
  const settled = useDeferredValue(text);
  const solution = useMemo(() => {
    try {
      return solve(view, settled, level);
    } catch {
      // Half-typed text is no mistake yet. Applying it tells what is wrong.
      return undefined;
    }
  }, [view, settled, level]);
  const { totals } = view.pricedDraft.pricing().summary();
  const options = levels
    .slice(1)
    .map(({ level: value, label }) => ({ value, label: `${label}, now ${formatMoney(totals[value], currency)}` }));

  function apply(): void {
    const { discount_pct, adjustment } = solve(view, text, level);
    editor.edit([
      {
        type: 'set_fields',
        fields: { discount_pct, adjustment: compareDecimals(adjustment, '0') === 0 ? null : adjustment },
      },
    ]);
  }
  return (
    <EditDialog title="Make the total exactly…" submitLabel="Apply" onSubmit={apply} onClose={onClose}>
      <TextField
        label="Total"
        autoFocus
        inputMode="decimal"
        contentAfter={currency}
        hint={options.length === 1 && options[0]?.label}
        value={text}
        onChange={setText}
      />
      {options.length > 1 && <SelectField label="At which price" value={level} onChange={setLevel} options={options} />}
      <Details>
        <Detail label="Quote discount" figure>
          {solution && formatPercent(solution.discount_pct)}
        </Detail>
        <Detail label="Adjustment" figure>
          {solution && formatMoney(solution.adjustment, currency)}
        </Detail>
        <Detail label="New total" figure>
          {solution && formatMoney(solution.total, currency)}
        </Detail>
      </Details>
      <Muted>
        The quote's discount does most of it; services and lines with a discount of their own keep their prices. What is
        left becomes an adjustment, which goes again when you next change the total.
      </Muted>
    </EditDialog>
  );
}
