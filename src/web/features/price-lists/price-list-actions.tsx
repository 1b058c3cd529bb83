import { Button } from '@fluentui/react-components';
import { type ReactNode, useState } from 'react';
import { useNavigate } from 'react-router-dom';
import { applyPriceList, discardPriceList, withdrawPriceList } from '../../../core/features/price-lists/operations.ts';
import { obstacleTo, type PriceList } from '../../../core/features/price-lists/price-list.ts';
import { countOf } from '../../../core/foundation/text/words.ts';
import { call } from '../../foundation/api/client.ts';
import { Banner } from '../../foundation/controls/feedback/banner.tsx';
import { ConfirmDialog } from '../../foundation/controls/overlays/dialogs.tsx';
import { describeStart } from '../../reference/catalog/price-words.ts';
import { ImportButton } from './import-button.tsx';
import { PRICE_LISTS_PATH } from './paths.ts';

function ApplyDialog({ list, onClose }: { list: PriceList; onClose: () => void }): ReactNode {
  const { id, version, preview, is_ahead, checked_on } = list;
  if (!preview) return null;
  const { counts, first_date } = preview;
  const verb = is_ahead ? 'Schedule' : 'Apply';
  const startsAtOnce = first_date !== null && first_date <= (checked_on ?? '');
  return (
    <ConfirmDialog
      title={`${verb} this price list?`}
      submitLabel={verb}
      onSubmit={() => call(applyPriceList, { id, version })}
      onClose={onClose}
    >
      <p>
        It makes {countOf(counts.new + counts.changed, 'change')}
        {first_date && `, starting ${describeStart(preview)}`}.{' '}
        {startsAtOnce
          ? 'Prices that start at once cannot be withdrawn.'
          : 'You can withdraw its prices until they start.'}
        {counts.products > 0 && ` ${countOf(counts.products, 'product')} will be created now.`}
      </p>
      {counts.flagged > 0 && (
        <Banner intent="warning">{countOf(counts.flagged, 'change is', 'changes are')} marked to check.</Banner>
      )}
    </ConfirmDialog>
  );
}

export function PriceListActions({ list }: { list: PriceList }): ReactNode {
  const { id, status, is_ahead, is_outdated, preview } = list;
  const navigate = useNavigate();
  const [asked, ask] = useState<'apply' | 'withdraw' | 'discard'>();
  const onClose = (): void => ask(undefined);
  const discard = (): Promise<null> => call(discardPriceList, { id });
  const hasErrors = (preview?.counts.errors ?? 0) > 0;
  return (
    <>
      {status === 'APPLIED' && is_ahead && <Button onClick={() => ask('withdraw')}>Withdraw</Button>}
      {(status === 'REVIEW' || status === 'READING') && <Button onClick={() => ask('discard')}>Discard</Button>}
      {status === 'REVIEW' &&
        (hasErrors ? (
          <ImportButton label="Upload a corrected file" appearance="primary" onUploaded={discard} />
        ) : (
          <Button
            appearance="primary"
            disabledFocusable={is_outdated || Boolean(obstacleTo(list))}
            onClick={() => ask('apply')}
          >
            {is_ahead ? 'Schedule' : 'Apply'}
          </Button>
        ))}
      {asked === 'apply' && <ApplyDialog list={list} onClose={onClose} />}
      {asked === 'withdraw' && (
        <ConfirmDialog
          title="Withdraw this price list?"
          submitLabel="Withdraw"
          onSubmit={() => call(withdrawPriceList, { id })}
          onClose={onClose}
        >
          Its scheduled prices will not start. Prices that have started, and products that it created, stay.
        </ConfirmDialog>
      )}
      {asked === 'discard' && (
        <ConfirmDialog
          title="Discard this price list?"
          submitLabel="Discard"
          success="The price list was discarded."
          onSubmit={() => discard().then(() => navigate(PRICE_LISTS_PATH))}
          onClose={onClose}
        >
          The catalog stays as it is.
        </ConfirmDialog>
      )}
    </>
  );
}
