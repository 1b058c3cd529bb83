import { Button, Field, Textarea } from '@fluentui/react-components';
import { TextBoldRegular } from '@fluentui/react-icons/svg/text-bold';
import { TextBulletListLtrRegular } from '@fluentui/react-icons/svg/text-bullet-list-ltr';
import { TextItalicRegular } from '@fluentui/react-icons/svg/text-italic';
import { type ReactNode, useRef } from 'react';
import { flushSync } from 'react-dom';
import { MERGE_FIELDS } from '../../../core/reference/clause-library/merge-fields.ts';
import { type FieldLook, frameOf } from '../../foundation/controls/inputs/fields.tsx';
import type { Binding } from '../../foundation/controls/inputs/use-form.ts';
import { usePrintWarning } from '../../foundation/controls/inputs/use-print-warning.ts';
import { Row, Stack } from '../../foundation/controls/layout/layout.tsx';
import { ActionMenu } from '../../foundation/controls/overlays/action-menu.tsx';

const HINT = 'Leave a blank line between paragraphs. Begin a line with "- " or "1. " to make a list.';

const emphasise = (mark: string) => (selected: string) =>
  (selected || 'text').replace(/\S(?:.*\S)?/g, `${mark}$&${mark}`);
const FORMATS = [
  ['Bold', TextBoldRegular, emphasise('**')],
  ['Italic', TextItalicRegular, emphasise('*')],
  ['Bulleted list', TextBulletListLtrRegular, (selected: string) => `\n${selected.replace(/^/gm, '- ')}`],
] as const;

/** A clause's wording, with buttons that type its formatting and merge fields. */
export function WordingField(props: FieldLook & Binding<string> & { rows?: number; warning?: string }): ReactNode {
  const { value, onChange, rows = 8 } = props;
  const warning = usePrintWarning(value) ?? props.warning;
  const textarea = useRef<HTMLTextAreaElement>(null);

  function replaceSelection(replace: (selected: string) => string): void {
    const input = textarea.current;
    if (!input) return;
    const { selectionStart: start, selectionEnd: end } = input;
    const head = value.slice(0, start) + replace(value.slice(start, end));
    flushSync(() => onChange(head + value.slice(end)));
    input.setSelectionRange(head.length, head.length);
    // A closing menu hands the focus back to its button first.
    requestAnimationFrame(() => input.focus());
  }

  return (
    <Stack gap="s">
      <Field {...frameOf({ hint: HINT, ...props, warning })}>
        <Textarea
          ref={textarea}
          resize="vertical"
          rows={rows}
          textarea={{ style: { maxHeight: 'none' } }}
          value={value}
          onChange={(_event, data) => onChange(data.value)}
        />
      </Field>
      <Row>
        {FORMATS.map(([label, Icon, format]) => (
          <Button
            key={label}
            aria-label={label}
            title={label}
            icon={<Icon />}
            onClick={() => replaceSelection(format)}
          />
        ))}
        <ActionMenu
          label="Insert merge field"
          actions={Object.entries(MERGE_FIELDS).map(([name, { label }]) => ({
            label,
            onClick: () => replaceSelection(() => `{{${name}}}`),
          }))}
        />
      </Row>
    </Stack>
  );
}
