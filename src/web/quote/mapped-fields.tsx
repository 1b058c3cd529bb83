import type { ReactNode } from 'react';
import type { FrozenField } from '../../core/quote/frozen.ts';
import { describeFields } from '../../core/quote/revisions/describe-fields.ts';
import { getQuoteForm } from '../../core/reference/forms/operations.ts';
import type { FormValues } from '../../core/reference/forms/values.ts';
import { useQuery } from '../foundation/api/use-query.ts';
import { Loadable } from '../foundation/controls/feedback/loadable.tsx';
import { Detail, Details } from '../foundation/controls/layout/details.tsx';
import { Muted } from '../foundation/controls/layout/layout.tsx';

interface Props {
  values: FormValues;
  sources: Record<string, string>;
  frozen?: readonly FrozenField[];
  /** Leaves out the fields that the quote form shows. */
  beyondForm?: boolean;
}

/** Header fields that have a value, each with where it came from. */
export function MappedFields({ values, sources, frozen, beyondForm }: Props): ReactNode {
  return (
    <Loadable query={useQuery(getQuoteForm, {})}>
      {(form) => (
        <Details wide>
          {describeFields(form, values, frozen)
            .filter(({ field }) => !(beyondForm && form.fields.some((shown) => shown.field === field)))
            .map(({ field, label, text }) => (
              <Detail key={field} label={label}>
                <div>{text}</div>
                <Muted>{sources[field]}</Muted>
              </Detail>
            ))}
        </Details>
      )}
    </Loadable>
  );
}
