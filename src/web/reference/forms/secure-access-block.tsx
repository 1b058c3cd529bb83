import { Field, makeStyles, Radio, RadioGroup, tokens, typographyStyles } from '@fluentui/react-components';
import type { ReactNode } from 'react';
import type { FieldErrors } from '../../../core/foundation/api/errors.ts';
import { formatCount } from '../../../core/foundation/text/words.ts';
import type { FieldValues } from '../../../core/reference/quote-fields/fields.ts';
import {
  BLOCK_ERROR_KEY,
  countIn,
  countsOf,
  DEVICE_MODEL,
  type HeaderValues,
  PRICING_MODELS,
  suffixesOf,
  unusedCounts,
  yearErrorKey,
} from '../../../core/reference/quote-fields/secure-access.ts';
import { WholeNumberField } from '../../foundation/controls/inputs/number-fields.tsx';
import { Stack } from '../../foundation/controls/layout/layout.tsx';

const useStyles = makeStyles({
  table: {
    width: '100%',
    tableLayout: 'fixed',
    borderCollapse: 'collapse',
    '& th, & td': { padding: tokens.spacingHorizontalXS, textAlign: 'right', verticalAlign: 'top' },
    '& th': { ...typographyStyles.caption1Strong, color: tokens.colorNeutralForeground3 },
    '& th[scope=row]': { textAlign: 'left', verticalAlign: 'middle', paddingLeft: 0 },
    '& tfoot th[scope=row]': { verticalAlign: 'baseline' },
    '& tfoot td': { ...typographyStyles.body1Strong, paddingRight: tokens.spacingHorizontalL },
  },
  input: { width: '100%', minWidth: 0, '& input': { textAlign: 'right', fontVariantNumeric: 'tabular-nums' } },
  models: { flexWrap: 'wrap' },
  error: { ...typographyStyles.caption1, color: tokens.colorStatusDangerForeground1 },
});

interface Props {
  /** The whole header: the quote's type and length decide which years are shown. */
  values: HeaderValues;
  /** From `validateSecureAccess`. */
  errors?: FieldErrors;
  disabled?: boolean;
  onChange: (changes: FieldValues) => void;
}

export function SecureAccessBlock({ values, errors = {}, disabled, onChange }: Props): ReactNode {
  const styles = useStyles();
  const counts = countsOf(values.pricing_model);
  const suffixes = suffixesOf(values);
  const isYearly = values.quote_type === 'ELA';
  const message = (key: string): ReactNode =>
    errors[key] && (
      <p role="alert" className={styles.error}>
        {errors[key]}
      </p>
    );

  function devicesIn(suffix: string): number {
    const entered = counts.map(({ stem }) => countIn(values, stem, suffix));
    return entered.reduce((all, count) => (values.pricing_model === DEVICE_MODEL ? all + count : all * count));
  }

  function inputOf(name: string, label: string): ReactNode {
    const value = values[name];
    return (
      <td key={name}>
        <WholeNumberField
          className={styles.input}
          aria-label={label}
          error={errors[name]}
          disabled={disabled}
          value={typeof value === 'number' ? value : null}
          onChange={(count) => onChange({ [name]: count })}
        />
      </td>
    );
  }

  return (
    <Stack gap="s">
      <Field label="Pricing Model" required validationMessage={errors.pricing_model}>
        <RadioGroup
          layout="horizontal"
          className={styles.models}
          disabled={disabled}
          value={typeof values.pricing_model === 'string' ? values.pricing_model : ''}
          onChange={(_event, { value: pricing_model }) =>
            onChange({ ...unusedCounts({ ...values, pricing_model }), pricing_model })
          }
        >
          {PRICING_MODELS.map((model) => (
            <Radio key={model} value={model} label={model} />
          ))}
        </RadioGroup>
      </Field>
      {counts.length > 0 && (
        <table className={styles.table} style={{ maxWidth: 170 + 130 * suffixes.length }} aria-label="Secure access">
          <thead>
            <tr>
              <td />
              {suffixes.map((suffix, index) => (
                <th key={suffix} scope="col">
                  {isYearly ? `Year ${index + 1}` : 'Count'}
                </th>
              ))}
            </tr>
          </thead>
          <tbody>
            {counts.map(({ stem, label }) => (
              <tr key={stem}>
                <th scope="row">{label}</th>
                {suffixes.map((suffix, index) =>
                  inputOf(`${stem}_${suffix}`, isYearly ? `${label}, year ${index + 1}` : label),
                )}
              </tr>
            ))}
          </tbody>
          <tfoot>
            <tr>
              <th scope="row">Devices</th>
              {suffixes.map((suffix) => (
                <td key={suffix}>
                  {formatCount(devicesIn(suffix))}
                  {message(yearErrorKey(suffix))}
                </td>
              ))}
            </tr>
          </tfoot>
        </table>
      )}
      {message(BLOCK_ERROR_KEY)}
    </Stack>
  );
}
