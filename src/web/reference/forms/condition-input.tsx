import { Switch } from '@fluentui/react-components';
import { type ReactNode, useState } from 'react';
import { messageOf } from '../../../core/foundation/api/errors.ts';
import { describeCondition } from '../../../core/reference/conditions/sentence.ts';
import type { ConditionField, ConditionGroup } from '../../../core/reference/conditions/tree.ts';
import { parseCondition, printCondition } from '../../../core/reference/forms/condition-text.ts';
import { LongTextField } from '../../foundation/controls/inputs/fields.tsx';
import type { Binding } from '../../foundation/controls/inputs/use-form.ts';
import { Row, Stack } from '../../foundation/controls/layout/layout.tsx';
import { ConditionEditor } from '../conditions/condition-editor.tsx';

/** The condition in words, or else why it cannot be read. */
export function readBack(text: string, fields: readonly ConditionField[]): { tree?: ConditionGroup; words: string } {
  try {
    const tree = parseCondition(text);
    return { tree, words: describeCondition(tree, fields) };
  } catch (error) {
    return { words: messageOf(error) };
  }
}

/** Edits the text of a condition, either directly or through the shared editor of trees. */
export function ConditionInput({
  fields,
  ...text
}: Binding<string> & { fields: readonly ConditionField[] }): ReactNode {
  const parsed = readBack(text.value, fields);
  // A half-built tree has no text that parses, so the tree is kept for as long as it is being edited.
  const [tree, setTree] = useState(parsed.tree);

  function editTree(edited: ConditionGroup): void {
    setTree(edited);
    text.onChange(printCondition(edited));
  }
  return (
    <Stack gap="s">
      <Row spread>
        <strong>When</strong>
        <Switch
          label="Write as text"
          checked={!tree}
          disabled={!tree && !parsed.tree}
          onChange={() => setTree(tree ? undefined : parsed.tree)}
        />
      </Row>
      {tree ? (
        <ConditionEditor fields={fields} value={tree} error={text.error} onChange={editTree} />
      ) : (
        <LongTextField
          label="Condition"
          placeholder='quote_type string-equals "ELA" and contract_length int-gt-than 24'
          hint={text.error ? undefined : parsed.words}
          {...text}
        />
      )}
    </Stack>
  );
}
