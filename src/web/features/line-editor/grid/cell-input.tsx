import { Tooltip } from '@fluentui/react-components';
import { type KeyboardEvent, type ReactNode, useEffect, useRef, useState } from 'react';
import { type CellName, CELLS, readTyped, setCells, isYearCell } from '../../../../core/features/line-editor/cells.ts';
import type { QuoteLine } from '../../../../core/quote/line.ts';
import { yearsOf } from '../../../../core/reference/quote-fields/term.ts';
import { notifyError } from '../../../foundation/host/notices.ts';
import type { Editor } from '../state/editor.ts';
import { useTyping } from '../state/use-typing.ts';
import { editText, type GridContext } from './grid-columns.ts';
import { useGridStyles } from './grid-styles.ts';

export type Step = [rows: number, columns: number];

interface Props {
  editor: Editor;
  line: QuoteLine;
  name: CellName;
  context: GridContext;
  /** The key that began the typing, which replaces the cell's value. Empty keeps the value, selected. */
  firstKey: string;
  /** With a step when a key ended the typing, and without when the focus went elsewhere. */
  onDone: (step?: Step) => void;
}

function stepOf({ key, shiftKey }: KeyboardEvent): Step | undefined {
  const sign = shiftKey ? -1 : 1;
  const steps: Record<string, Step> = { Enter: [sign, 0], Tab: [0, sign], ArrowDown: [1, 0], ArrowUp: [-1, 0] };
  return steps[key];
}

/**
 * Every keystroke reprices the quote. An error is shown only when the seller tries to leave the cell, since `5` may
 * become `500`.
 */
export function CellInput({ editor, line, name, context, firstKey, onDone }: Props): ReactNode {
  const column = CELLS[name];
  const typing = useTyping(editor, (typed, takeBack) => {
    const value = readTyped(typed, column, context.currency);
    // A year's quantity carries into the later years that equalled it, so each keystroke first undoes the previous one.
    if (isYearCell(name)) takeBack();
    // Someone else may have changed the line since the cell was opened.
    const { fields, lines } = editor.state.view.draft;
    return setCells([[lines.get(line.id) ?? line, { [name]: value }]], { ...context, years: yearsOf(fields) });
  });
  const [text, setText] = useState(firstKey || editText(line, name, context));
  const [shownRefusal, setShownRefusal] = useState<string>();
  const refusal = useRef<string>(undefined);

  useEffect(() => {
    if (firstKey) refusal.current = typing.type(firstKey);
  }, [firstKey, typing]);

  function take(typed: string): void {
    setText(typed);
    setShownRefusal(undefined);
    refusal.current = typing.type(typed);
  }

  function onKeyDown(event: KeyboardEvent): void {
    event.stopPropagation();
    const step = stepOf(event);
    if (event.key === 'Escape') {
      typing.cancel();
      refusal.current = undefined;
      onDone([0, 0]);
    } else if (step && !event.nativeEvent.isComposing) {
      event.preventDefault();
      if (refusal.current) setShownRefusal(refusal.current);
      else onDone(step);
    }
  }

  function onBlur(): void {
    if (!document.hasFocus()) return;
    if (refusal.current) notifyError(`"${text}" was not entered for ${line.sku}. ${refusal.current}`);
    onDone();
  }

  return (
    <>
      <input
        autoFocus
        className={useGridStyles().input}
        aria-label={`${column.label} of ${line.sku}`}
        aria-invalid={shownRefusal !== undefined}
        inputMode={column.type === 'date' ? 'text' : 'decimal'}
        placeholder={column.type === 'date' ? '15-Apr-2027' : undefined}
        value={text}
        onFocus={({ target }) => firstKey || target.select()}
        onChange={({ target }) => take(target.value)}
        onKeyDown={onKeyDown}
        onBlur={onBlur}
      />
      {shownRefusal && (
        <Tooltip
          visible
          withArrow
          appearance="inverted"
          relationship="description"
          positioning="below"
          content={<span role="alert">{shownRefusal}</span>}
        >
          <span style={{ alignSelf: 'stretch' }} />
        </Tooltip>
      )}
    </>
  );
}
