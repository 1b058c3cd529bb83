import { makeStyles, Select, tokens } from '@fluentui/react-components';
import type { ReactNode } from 'react';
import { predicateProblem } from '../../../core/reference/conditions/check.ts';
import {
  newPredicate,
  operatorLabel,
  OPERATORS_OF_TYPE,
  valuesTaken,
  withOperator,
} from '../../../core/reference/conditions/operators.ts';
import { describeCondition, fieldNamed } from '../../../core/reference/conditions/sentence.ts';
import type { ConditionField, Operator, Predicate } from '../../../core/reference/conditions/tree.ts';
import { ValueInput } from './value-input.tsx';

const FILL = { style: { minWidth: 0, width: '100%' } };

const useStyles = makeStyles({
  root: { display: 'flex', flexWrap: 'wrap', gap: tokens.spacingHorizontalXS },
  field: { flex: '3 1 170px', minWidth: 0 },
  operator: { flex: '1 1 130px', minWidth: 0 },
  value: { flex: '2 1 130px', minWidth: 0 },
  fixed: { paddingBlock: tokens.spacingVerticalSNudge, color: tokens.colorNeutralForeground3 },
  problem: { flexBasis: '100%', color: tokens.colorStatusDangerForeground1, fontSize: tokens.fontSizeBase200 },
});

interface Props {
  value: Predicate;
  onChange: (value: Predicate) => void;
  fields: readonly ConditionField[];
}

export function PredicateEditor({ value, onChange, fields }: Props): ReactNode {
  const styles = useStyles();
  const field = fieldNamed(fields, value.field);
  if (field?.is_hidden) return <p className={styles.fixed}>{describeCondition(value, fields)}</p>;

  const taken = field ? valuesTaken(value.operator, field.type) : 'none';
  const isBlank = taken !== 'none' && String(value.value ?? '') === '';
  const problem = !isBlank && predicateProblem(value, fields);
  function chooseField(key: string): void {
    const chosen = fieldNamed(fields, key);
    if (chosen) onChange(newPredicate(chosen));
  }
  return (
    <div className={styles.root}>
      <Select
        aria-label="Field"
        className={styles.field}
        select={FILL}
        value={value.field}
        onChange={(_event, data) => chooseField(data.value)}
      >
        {!field && <option value={value.field}>A field that no longer exists</option>}
        {fields
          .filter(({ is_hidden }) => !is_hidden)
          .map(({ key, label }) => (
            <option key={key} value={key}>
              {label}
            </option>
          ))}
      </Select>
      {field && (
        <Select
          aria-label={`Test of ${field.label}`}
          className={styles.operator}
          select={FILL}
          value={value.operator}
          onChange={(_event, data) => onChange(withOperator(value, data.value as Operator, field.type))}
        >
          {OPERATORS_OF_TYPE[field.type].map((operator) => (
            <option key={operator} value={operator}>
              {operatorLabel(operator, field.type)}
            </option>
          ))}
        </Select>
      )}
      {field && taken !== 'none' && (
        <div className={styles.value}>
          <ValueInput
            field={field}
            many={taken === 'many'}
            label={`Value of ${field.label}`}
            value={value.value ?? null}
            onChange={(next) => onChange({ ...value, value: next })}
          />
        </div>
      )}
      {problem && <p className={styles.problem}>{problem}</p>}
    </div>
  );
}
