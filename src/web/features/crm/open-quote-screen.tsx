import type { ReactNode } from 'react';
import { Navigate, useParams } from 'react-router-dom';
import { getQuote } from '../../../core/quote/operations.ts';
import { quotePath } from '../../../core/quote/paths.ts';
import { useQuery } from '../../foundation/api/use-query.ts';
import { Loadable } from '../../foundation/controls/feedback/loadable.tsx';

/** Where a link from the CRM lands, on its way to the quote's present step. */
export default function OpenQuoteScreen(): ReactNode {
  const { id = '' } = useParams();
  return (
    <Loadable query={useQuery(getQuote, { id })}>{({ quote }) => <Navigate replace to={quotePath(quote)} />}</Loadable>
  );
}
