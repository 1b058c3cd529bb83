import { makeStyles, mergeClasses, tokens, typographyStyles } from '@fluentui/react-components';
import { type ReactNode, useState } from 'react';
import type { FieldErrors } from '../../../core/foundation/api/errors.ts';
import { groupBy } from '../../../core/foundation/collections/group-by.ts';
import { isSame } from '../../../core/foundation/collections/is-same.ts';
import { BUYER_FIELDS } from '../../../core/quote/partner-lists.ts';
import type { FieldState } from '../../../core/reference/forms/apply-rules.ts';
import { checkField } from '../../../core/reference/forms/check-field.ts';
import type { Form } from '../../../core/reference/forms/definition.ts';
import { changesFrom, resolveForm } from '../../../core/reference/forms/resolve-form.ts';
import { type FormValues, isEmpty } from '../../../core/reference/forms/values.ts';
import type { FieldValues } from '../../../core/reference/quote-fields/fields.ts';
import { type FieldConflict } from '../../foundation/controls/editing/conflict-note.tsx';
import { Banner } from '../../foundation/controls/feedback/banner.tsx';
import { Stack } from '../../foundation/controls/layout/layout.tsx';
import { useSession } from '../../foundation/session/session.ts';
import { FieldControl } from './field-control.tsx';

const GAP = `${tokens.spacingVerticalM} ${tokens.spacingHorizontalL}`;

const useStyles = makeStyles({
  group: { minWidth: 0, margin: 0, padding: 0, border: 'none', containerType: 'inline-size' },
  legend: {
    ...typographyStyles.body1Strong,
    width: '100%',
    padding: `0 0 ${tokens.spacingVerticalXS}`,
    marginBottom: tokens.spacingVerticalS,
    borderBottom: `1px solid ${tokens.colorNeutralStroke2}`,
  },
  grid: {
    display: 'grid',
    gridTemplateColumns: 'repeat(auto-fill, minmax(min(190px, 100%), 1fr))',
    gap: GAP,
    alignItems: 'start',
  },
  cell: { minWidth: 0 },
  single: {},
  wide: { '@container (min-width: 400px)': { gridColumn: 'span 2' } },
  full: { gridColumn: '1 / -1' },
  pair: { display: 'grid', gridTemplateColumns: 'repeat(auto-fit, minmax(140px, 1fr))', gap: GAP, alignItems: 'start' },
  /** Level with the inputs beside it, which have their labels above. */
  checkbox: { '@container (min-width: 400px)': { paddingTop: '26px' } },
  question: { color: tokens.colorStatusWarningForeground3, fontWeight: tokens.fontWeightSemibold },
});

export function FormGroup({ title, children }: { title: string; children: ReactNode }): ReactNode {
  const styles = useStyles();
  return (
    <fieldset className={styles.group}>
      <legend className={styles.legend}>{title}</legend>
      <div className={styles.grid}>{children}</div>
    </fieldset>
  );
}

export interface DefinedFormProps {
  values: FormValues;
  /** Where each value came from, in words. */
  sources?: Record<string, string>;
  /** What to ask about a field for as long as it is empty. */
  questions?: Record<string, string>;
  /** The server's messages. The form adds its own for each field that the user has left. */
  errors?: FieldErrors;
  /** The contract's length has been chosen, so a new quote type leaves it alone. */
  keepsLength?: boolean;
  conflictOf?: (field: string) => FieldConflict | undefined;
  /** The edit and all that the rules make of it, to merge into `values`. Null clears a value. */
  onChange: (changes: FieldValues) => void;
}

export function DefinedForm({
  form,
  values: given,
  sources,
  questions,
  errors,
  keepsLength,
  conflictOf,
  onChange,
}: DefinedFormProps & { form: Form }): ReactNode {
  const styles = useStyles();
  const partnerId = useSession().user.partner_account_id;
  const [first] = useState(given);
  const [visited, setVisited] = useState<readonly string[]>([]);
  const { states, values, warnings } = resolveForm(form, given);
  const kept = keepsLength || visited.includes('contract_length') ? ['contract_length'] : [];

  function hintOf({ field, hint, name_field }: FieldState): ReactNode {
    const question = questions?.[field];
    if (question && isEmpty(given[field])) return <span className={styles.question}>{question}</span>;
    const source = sources?.[field] ?? (name_field && sources?.[name_field]);
    return source && isSame(first[field], given[field]) ? source : hint;
  }

  function cellOf(state: FieldState): ReactNode {
    const { field, renderer, col_class_name = 'single' } = state;
    const messages = { ...errors, ...(visited.includes(field) && checkField(form, state, values)) };
    return (
      <div
        key={field}
        className={mergeClasses(
          styles.cell,
          styles[col_class_name],
          renderer === 'DateRange' && styles.pair,
          renderer === 'Checkbox' && col_class_name === 'single' && styles.checkbox,
        )}
        onBlur={({ currentTarget, relatedTarget }) => {
          if (!visited.includes(field) && !currentTarget.contains(relatedTarget)) setVisited([...visited, field]);
        }}
      >
        <FieldControl
          {...{ form, state, values, conflictOf }}
          hint={hintOf(state)}
          errors={messages}
          onEdit={(edit) => onChange(changesFrom(form, given, edit, kept))}
        />
      </div>
    );
  }

  function groupOf([group, members]: [string, FieldState[]]): ReactNode {
    if (members.every(({ is_advanced, is_required }) => is_advanced && !is_required)) {
      const needsAttention = members.some((state) => !isEmpty(first[state.field]) || errors?.[state.field]);
      return (
        <details key={group} className={styles.group} open={needsAttention}>
          <summary className={styles.legend}>{group}</summary>
          <div className={styles.grid}>{members.map(cellOf)}</div>
        </details>
      );
    }
    return (
      <FormGroup key={group} title={group}>
        {members.map(cellOf)}
      </FormGroup>
    );
  }

  const isInvoiced = given.sales_channel !== 'T2' || given.opportunity_distributorx === partnerId;
  const isAsked = ({ field, is_staff_only }: FieldState): boolean =>
    partnerId === null || (!is_staff_only && (isInvoiced || !BUYER_FIELDS.includes(field)));
  const shown = states.filter((state) => !state.is_hidden && isAsked(state));
  return (
    <Stack gap="l">
      {warnings.map((warning) => (
        <Banner key={warning} intent="warning">
          {warning}
        </Banner>
      ))}
      {[...groupBy(shown, ({ group }) => group)].map(groupOf)}
    </Stack>
  );
}
