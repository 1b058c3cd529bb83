import { Button, makeStyles, tokens } from '@fluentui/react-components';
import { type ComponentType, type ReactNode, useState } from 'react';
import { useNavigate } from 'react-router-dom';
import { type Contract, mayRenew, trueUpPath } from '../../../core/features/contracts/contract.ts';
import { ActionMenu, type MenuAction } from '../../foundation/controls/overlays/action-menu.tsx';
import { useCan } from '../../foundation/session/session.ts';
import {
  type ContractDialogProps,
  EditContractDialog,
  ChangeDialog,
  RenewEarlyDialog,
  RemoveContractDialog,
} from './contract-dialogs.tsx';
import { useRenew } from './use-raise.ts';

const useStyles = makeStyles({
  root: {
    display: 'flex',
    justifyContent: 'flex-end',
    alignItems: 'center',
    gap: tokens.spacingHorizontalXS,
    whiteSpace: 'nowrap',
  },
});

export function ContractActions({ contract, today }: { contract: Contract; today: string }): ReactNode {
  const navigate = useNavigate();
  const renew = useRenew();
  const [worksRenewals, mayQuote, isDealDesk] = [
    useCan('work_renewals'),
    useCan('create_quote'),
    useCan('run_deal_desk'),
  ];
  const [Dialog, setDialog] = useState<ComponentType<ContractDialogProps>>();
  const opening = (label: string, dialog: ComponentType<ContractDialogProps>): MenuAction => ({
    label,
    onClick: () => setDialog(() => dialog),
  });
  const { number, renewal_quote_id: quoteId } = contract;
  const isRenewable = worksRenewals && mayQuote && mayRenew(contract);
  const isRunning = contract.end_date >= today && contract.agreed_end_date === null;
  const isRest = contract.renewal_state === 'partly_renewed';
  const isNext = isRenewable && (contract.renewal_state === 'open' || isRest);
  return (
    <div className={useStyles().root}>
      {isNext && (
        <Button
          size="small"
          aria-label={isRest ? `Renew the rest of ${number}` : `Renew ${number}`}
          disabledFocusable={renew.isPending}
          onClick={() => renew.run([contract])}
        >
          {isRest ? 'Renew the rest' : 'Renew'}
        </Button>
      )}
      {quoteId && !isNext && (
        <Button
          size="small"
          aria-label={`Open quote for ${number}`}
          onClick={() => void navigate(`/cpq/open-quote/${quoteId}/ref`)}
        >
          Open quote
        </Button>
      )}
      <ActionMenu
        iconOnly
        label={`More for ${number}`}
        actions={[
          isRenewable && !isNext && { label: 'Start a new renewal', onClick: () => renew.run([contract]) },
          worksRenewals && { label: 'True up', onClick: () => void navigate(trueUpPath(contract.id)) },
          mayQuote && isRunning && opening('Change contract', ChangeDialog),
          isRenewable && isRunning && !contract.successor_id && opening('Renew early', RenewEarlyDialog),
          worksRenewals && opening('Edit', EditContractDialog),
          isDealDesk && contract.is_imported && opening('Remove', RemoveContractDialog),
        ]}
      />
      {Dialog && <Dialog contract={contract} today={today} onClose={() => setDialog(undefined)} />}
    </div>
  );
}
