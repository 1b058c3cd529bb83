import { Field } from '@fluentui/react-components';
import type { ReactNode } from 'react';
import type { PolicyState } from '../../../../core/features/approvals/policy-operations.ts';
import { factProblem } from '../../../../core/reference/conditions/check.ts';
import type { ConditionField, Facts } from '../../../../core/reference/conditions/tree.ts';
import { CheckboxField } from '../../../foundation/controls/inputs/fields.tsx';
import { ValueInput } from '../../../reference/conditions/value-input.tsx';

/** Those that some rule tests, and those that choose the approvers. */
export function fieldsThatMatter({ fields, tested_fields }: PolicyState): ConditionField[] {
  const keys = new Set(['region', 'skus', ...tested_fields]);
  return fields.filter(({ key, is_hidden }) => keys.has(key) && !is_hidden);
}

interface Props {
  fields: readonly ConditionField[];
  facts: Facts;
  onChange: (facts: Facts) => void;
}

export function MadeUpQuote({ fields, facts, onChange }: Props): ReactNode {
  const boxesLast = fields.toSorted(
    (left, right) => Number(left.type === 'boolean') - Number(right.type === 'boolean'),
  );
  return boxesLast.map((field) => {
    const { key, label, type } = field;
    const value = facts[key] ?? null;
    const set = (fact: Facts[string]): void => onChange({ ...facts, [key]: fact });
    if (type === 'boolean') return <CheckboxField key={key} label={label} value={value === true} onChange={set} />;
    return (
      <Field key={key} label={label} validationMessage={factProblem(value, field)}>
        <ValueInput field={field} many={type === 'list'} label={label} value={value} onChange={set} />
      </Field>
    );
  });
}
