import type { ReactNode } from 'react';
import { getQuoteForm } from '../../core/forms/operations.ts';
import type { FormValues } from '../../core/forms/values.ts';
import { fieldWordsOf } from '../../core/quotes/describe-fields.ts';
import { useQuery } from '../api/use-query.ts';
import { Detail, Details } from '../controls/details.tsx';
import { Muted } from '../controls/layout.tsx';
import { Loadable } from '../controls/loadable.tsx';

interface Props {
  values: FormValues;
  sources: Record<string, string>;
  /** Leaves out the fields that the quote form shows. */
  beyondForm?: boolean;
}

/** Header fields that have a value, each with where it came from. */
export function MappedFields({ values, sources, beyondForm }: Props): ReactNode {
  return (
    <Loadable query={useQuery(getQuoteForm, {})}>
      {(form) => (
        <Details wide>
          {fieldWordsOf(form)
            .filter(
              ({ field, inWords }) =>
                inWords(values[field]) && !(beyondForm && form.fields.some((shown) => shown.field === field)),
            )
            .map(({ field, label, inWords }) => (
              <Detail key={field} label={label}>
                <div>{inWords(values[field])}</div>
                <Muted>{sources[field]}</Muted>
              </Detail>
            ))}
        </Details>
      )}
    </Loadable>
  );
}
