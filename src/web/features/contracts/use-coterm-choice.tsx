import { Button } from '@fluentui/react-components';
import { type ReactNode, useState } from 'react';
import { type Contract, mayCoterm } from '../../../core/features/contracts/contract.ts';
import type { Column } from '../../foundation/controls/data-table/data-table.tsx';
import { useCan } from '../../foundation/session/session.ts';
import { ChannelDialog, channelsOf } from './channel-dialog.tsx';
import { choiceColumn } from './contract-columns.tsx';
import { useRenew } from './use-raise.ts';

/** The column that ticks contracts of one account and currency, and the button that co-terms them. */
export function useCotermChoice(): { columns: Column<Contract>[]; button: ReactNode } {
  const isAllowed = [useCan('create_coterm_quote'), useCan('work_renewals'), useCan('create_quote')].every(Boolean);
  const [chosen, setChosen] = useState<Contract[]>([]);
  const [isAskingChannel, setAskingChannel] = useState(false);
  const renew = useRenew();
  if (!isAllowed) return { columns: [], button: null };
  const isChosen = (contract: Contract): boolean => chosen.some(({ id }) => id === contract.id);
  const fits = (contract: Contract): boolean =>
    mayCoterm(contract) &&
    chosen.every(
      ({ account_id, currency_code }) => account_id === contract.account_id && currency_code === contract.currency_code,
    );
  const toggle = (contract: Contract): void =>
    setChosen(isChosen(contract) ? chosen.filter(({ id }) => id !== contract.id) : [...chosen, contract]);
  return {
    columns: [choiceColumn(isChosen, (contract) => !fits(contract), toggle)],
    button: (
      <>
        {chosen.length > 0 && (
          <Button appearance="subtle" onClick={() => setChosen([])}>
            Clear choice
          </Button>
        )}
        <Button
          appearance="primary"
          disabledFocusable={chosen.length < 2 || renew.isPending}
          title="Tick two or more contracts of one account to renew them to a common end."
          onClick={() => (channelsOf(chosen).length > 1 ? setAskingChannel(true) : renew.run(chosen))}
        >
          {chosen.length < 2 ? 'Co-term' : `Co-term ${chosen.length} contracts`}
        </Button>
        {isAskingChannel && <ChannelDialog contracts={chosen} onClose={() => setAskingChannel(false)} />}
      </>
    ),
  };
}
