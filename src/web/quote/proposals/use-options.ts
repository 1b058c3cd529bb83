import { listProposalOptions, type ProposalOption } from '../../../core/quote/proposals/operations.ts';
import type { Quote } from '../../../core/quote/quote.ts';
import { useQuery } from '../../foundation/api/use-query.ts';

/** The options of the quote's proposal, itself included. A quote that is by itself asks the server nothing. */
export function useOptions({ id, option_number }: Quote): ProposalOption[] {
  return useQuery(listProposalOptions, option_number ? { id } : null, { revalidateOnFocus: true }).data ?? [];
}
