import { Button, Spinner, tokens } from '@fluentui/react-components';
import { ArrowSyncRegular } from '@fluentui/react-icons/svg/arrow-sync';
import { CheckmarkCircleFilled } from '@fluentui/react-icons/svg/checkmark-circle';
import { ErrorCircleFilled } from '@fluentui/react-icons/svg/error-circle';
import { WarningFilled } from '@fluentui/react-icons/svg/warning';
import { type ReactElement, type ReactNode, useState } from 'react';
import { type Sync, syncQuote } from '../../../core/features/crm/sync-operations.ts';
import type { SyncStatus } from '../../../core/features/crm/sync-status.ts';
import type { Quote } from '../../../core/quote/quote.ts';
import { mayWorkOn } from '../../../core/quote/rights.ts';
import { call } from '../../foundation/api/client.ts';
import { Banner } from '../../foundation/controls/feedback/banner.tsx';
import { TimeAgo } from '../../foundation/controls/feedback/time-ago.tsx';
import { ConfirmDialog, Modal } from '../../foundation/controls/overlays/dialogs.tsx';
import { useCan, useSession } from '../../foundation/session/session.ts';
import { ManualLinesDialog } from './manual-lines-dialog.tsx';
import { useQuoteSync } from './use-quote-sync.ts';

const warning = <WarningFilled color={tokens.colorStatusWarningForeground1} />;

const LOOKS: Record<SyncStatus | 'never', { label: string; icon: ReactElement }> = {
  never: { label: 'Sync', icon: <ArrowSyncRegular /> },
  waiting: { label: 'Syncing', icon: <Spinner size="extra-tiny" aria-hidden /> },
  retrying: { label: 'Sync delayed', icon: warning },
  held: { label: 'Confirm sync', icon: warning },
  failed: { label: 'Sync failed', icon: <ErrorCircleFilled color={tokens.colorStatusDangerForeground1} /> },
  synced: { label: 'Synced', icon: <CheckmarkCircleFilled color={tokens.colorStatusSuccessForeground1} /> },
};

function Explanation({ sync }: { sync: Sync | null }): ReactNode {
  if (!sync) return <p>This quote has not been written to its opportunity yet.</p>;
  const { status, message, finished_at } = sync;
  if (status === 'waiting') return <p>This quote is being written to its opportunity.</p>;
  if (status === 'retrying')
    return <Banner intent="warning">{message} Your work is safe, and Headroom keeps trying.</Banner>;
  if (status !== 'synced') return <Banner intent={status === 'held' ? 'warning' : 'error'}>{message}</Banner>;
  return (
    <p>
      This quote was written to its opportunity {finished_at && <TimeAgo instant={finished_at} />}. {message}
    </p>
  );
}

function SyncState({ quote }: { quote: Quote }): ReactNode {
  const sync = useQuoteSync(quote);
  const maySync = mayWorkOn(useSession().user, quote);
  const [opened, setOpened] = useState<'state' | 'manual_lines' | null>(null);
  // A partner's user has no button, but the page that hosts their frame must still be refreshed.
  if (!useCan('see_internal_details') || sync === undefined) return null;
  const status = sync?.status ?? 'never';
  const dialog = { title: 'Salesforce sync', onClose: () => setOpened(null), children: <Explanation sync={sync} /> };
  return (
    <>
      <Button
        appearance="subtle"
        size="small"
        icon={LOOKS[status].icon}
        onClick={() => setOpened(status === 'held' && maySync ? 'manual_lines' : 'state')}
      >
        <span aria-live="polite">{LOOKS[status].label}</span>
      </Button>
      {opened === 'manual_lines' && <ManualLinesDialog quote={quote} onClose={dialog.onClose} />}
      {opened === 'state' &&
        (maySync ? (
          <ConfirmDialog
            {...dialog}
            submitLabel={status === 'failed' || status === 'retrying' ? 'Retry' : 'Sync now'}
            onSubmit={() => call(syncQuote, { quote_id: quote.id })}
          />
        ) : (
          <Modal {...dialog} />
        ))}
    </>
  );
}

/** How the primary quote's write-back stands, with its cause and a retry when it has failed. */
export function SyncButton({ quote }: { quote: Quote }): ReactNode {
  return quote.is_primary ? <SyncState quote={quote} /> : null;
}
