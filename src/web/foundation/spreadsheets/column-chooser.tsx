import { Button, Field, makeStyles, Select, tokens } from '@fluentui/react-components';
import { type ReactNode, useState } from 'react';
import { type Option, optionsOf } from '../../../core/foundation/api/schemas.ts';
import { CURRENCY_CODES } from '../../../core/foundation/money/currencies.ts';
import { ENCODING_LABELS } from '../../../core/foundation/spreadsheets/encodings.ts';
import {
  type CellError,
  columnChoice,
  NOT_READ,
  type TableChoices,
  type TableLayout,
} from '../../../core/foundation/spreadsheets/reading.ts';
import { countOf } from '../../../core/foundation/text/words.ts';

const useStyles = makeStyles({
  grid: {
    display: 'grid',
    gridTemplateColumns: 'repeat(auto-fill, minmax(min(200px, 100%), 1fr))',
    alignItems: 'start',
    gap: tokens.spacingHorizontalM,
  },
  group: { display: 'grid', gap: tokens.spacingVerticalS },
  more: { justifySelf: 'start' },
  hint: { overflow: 'hidden', textOverflow: 'ellipsis', whiteSpace: 'nowrap' },
});

interface ChoiceProps {
  label: string;
  value: string;
  options: readonly Option[];
  hint?: string;
  /** Why the table cannot be read until this is chosen. */
  doubt?: string;
  onChange: (value: string) => void;
}

function Choice({ label, value, options, hint, doubt, onChange }: ChoiceProps): ReactNode {
  const styles = useStyles();
  return (
    <Field
      label={label}
      hint={hint && !doubt ? { children: hint, className: styles.hint } : undefined}
      validationState={doubt ? 'warning' : 'none'}
      validationMessage={doubt}
    >
      <Select
        style={{ minWidth: 0 }}
        select={{ style: { minWidth: 0, width: '100%' } }}
        value={value}
        onChange={(_event, data) => onChange(data.value)}
      >
        {options.map((option) => (
          <option key={option.value} value={option.value}>
            {option.label}
          </option>
        ))}
      </Select>
    </Field>
  );
}

const CURRENCIES = CURRENCY_CODES.map((code) => ({ value: code, label: code }));
const UNCHOSEN = { value: '', label: 'Choose…' };

interface Props {
  layout: TableLayout;
  errors: readonly CellError[];
  choices: TableChoices;
  onChoices: (choices: TableChoices) => void;
}

/** Shows which column was taken for what, and lets the user change that, the currency and the encoding. */
export function ColumnChooser({ layout, errors, choices, onChoices }: Props): ReactNode {
  const styles = useStyles();
  const [showsAll, setShowsAll] = useState(false);
  const { columns, sources, has_currency, encoding } = layout;
  const choiceOf = (name: string): Pick<ChoiceProps, 'doubt' | 'onChange'> => ({
    doubt: errors.find(({ question }) => question === name)?.message,
    onChange: (value) => onChoices({ ...choices, [name]: value }),
  });
  const options = sources.map(({ letter, title, sample }) => ({
    value: letter,
    label: `${letter}: ${title || sample}`,
  }));
  const inUse = columns.filter(
    ({ key, letter, is_required }) =>
      letter || is_required || choices[columnChoice(key)] || choiceOf(columnChoice(key)).doubt,
  );
  const currency = choiceOf('currency');
  return (
    <div role="group" aria-label="How the table is read" className={styles.group}>
      <div className={styles.grid}>
        {(showsAll ? columns : inUse).map(({ key, label, letter, is_required }) => {
          const choice = choiceOf(columnChoice(key));
          const value = choices[columnChoice(key)] || (letter ?? (choice.doubt || is_required ? '' : NOT_READ));
          const sample = sources.find((source) => source.letter === value)?.sample;
          const skip = is_required ? [] : [{ value: NOT_READ, label: 'Not read' }];
          return (
            <Choice
              key={key}
              label={`${label} column`}
              hint={sample && `Such as ${sample}`}
              value={value}
              options={[...(value ? [] : [UNCHOSEN]), ...skip, ...options]}
              {...choice}
            />
          );
        })}
        {has_currency && (
          <Choice
            label="Currency of the whole list"
            hint={choices.currency && 'For rows without a currency cell.'}
            value={choices.currency ?? ''}
            options={[currency.doubt ? UNCHOSEN : { value: '', label: 'As the table says' }, ...CURRENCIES]}
            {...currency}
          />
        )}
        {encoding && (
          <Choice
            label="Encoding"
            hint={encoding.sample && `Reads as ${encoding.sample}`}
            value={choices.encoding || encoding.name}
            options={optionsOf(ENCODING_LABELS)}
            {...choiceOf('encoding')}
          />
        )}
      </div>
      {!showsAll && inUse.length < columns.length && (
        <Button size="small" className={styles.more} onClick={() => setShowsAll(true)}>
          Show {countOf(columns.length - inUse.length, 'optional column')}
        </Button>
      )}
    </div>
  );
}
