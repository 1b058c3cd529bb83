import { useRef } from 'react';
import { useNavigate } from 'react-router-dom';
import type { Contract } from '../../../core/features/contracts/contract.ts';
import { raiseRenewal } from '../../../core/features/contracts/operations.ts';
import { suggestedCommonEnd } from '../../../core/features/contracts/renewal.ts';
import { quotePath } from '../../../core/quote/paths.ts';
import type { Quote } from '../../../core/quote/quote.ts';
import { call } from '../../foundation/api/client.ts';
import { type Action, useAction } from '../../foundation/api/use-action.ts';

/** Raises a quote and opens it. Repeating the same request, as after a lost answer, gives the same quote. */
export function useRaise(): <Input extends object>(
  input: Input,
  send: (input: Input, quoteId: string) => Promise<Quote>,
) => Promise<void> {
  const navigate = useNavigate();
  const ids = useRef(new Map<string, string>());
  return async (input, send) => {
    const request = JSON.stringify(input);
    const id = ids.current.get(request) ?? crypto.randomUUID();
    ids.current.set(request, id);
    await navigate(quotePath(await send(input, id)));
  };
}

/** One contract renews for a year. Several are co-termed, through the channel of the one that is named. */
export function useRaiseRenewal(): (contracts: readonly Contract[], channelContractId?: string) => Promise<void> {
  const raise = useRaise();
  return (contracts, channel_contract_id) =>
    raise(
      {
        contract_ids: contracts.map(({ id }) => id),
        end_date: contracts.length > 1 ? suggestedCommonEnd(contracts) : undefined,
        channel_contract_id,
      },
      (scope, quote_id) => call(raiseRenewal, { ...scope, quote_id }),
    );
}

export function useRenew(): Action<[contracts: readonly Contract[]]> {
  const raise = useRaiseRenewal();
  return useAction((contracts: readonly Contract[]) => raise(contracts), { refreshes: false });
}
