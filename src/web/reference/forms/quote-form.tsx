import type { ReactNode } from 'react';
import { getQuoteForm } from '../../../core/reference/forms/operations.ts';
import { useQuery } from '../../foundation/api/use-query.ts';
import { Loadable } from '../../foundation/controls/feedback/loadable.tsx';
import { DefinedForm, type DefinedFormProps } from './defined-form.tsx';

/** A quote's header, as the admin has defined it. It shows the defaults that the server fills in for absent values. */
export function QuoteForm(props: DefinedFormProps): ReactNode {
  return <Loadable query={useQuery(getQuoteForm, {})}>{(form) => <DefinedForm {...props} form={form} />}</Loadable>;
}
