import { makeStyles, tokens } from '@fluentui/react-components';
import type { ReactNode } from 'react';
import { quotesPath } from '../../../core/quote/paths.ts';
import type { Quote } from '../../../core/quote/quote.ts';
import { mayRelease } from '../../../core/quote/rights.ts';
import { shownStatus } from '../../../core/quote/status.ts';
import { SyncButton } from '../../features/crm/sync-button.tsx';
import { StatusBadge } from '../../foundation/controls/feedback/status-badge.tsx';
import { Row } from '../../foundation/controls/layout/layout.tsx';
import { AppLink } from '../../foundation/controls/navigation/app-link.tsx';
import { host } from '../../foundation/host/host.ts';
import { useSession } from '../../foundation/session/session.ts';

const useStyles = makeStyles({
  // Space is reserved for the sync status, so that nothing moves when it loads or changes.
  root: {
    display: 'grid',
    gridTemplateColumns: 'minmax(0, 1fr) minmax(96px, auto)',
    justifyItems: 'end',
    alignItems: 'center',
    minHeight: '28px',
  },
  facts: { justifySelf: 'start', color: tokens.colorNeutralForeground3 },
});

/** Which quote this is, its status, and how its write-back stands. */
export function QuoteStanding({ quote }: { quote: Quote }): ReactNode {
  const styles = useStyles();
  const { user } = useSession();
  return (
    <div className={styles.root} role="group" aria-label="Status">
      <Row className={styles.facts}>
        <span>
          <AppLink to={quotesPath(host().opportunityId)}>Quotes</AppLink> / {quote.number}, revision {quote.revision} ·{' '}
          {quote.account_name}
        </span>
        <StatusBadge label={shownStatus(quote)} />
        {quote.is_primary && <StatusBadge label="Primary" />}
        {quote.is_released && mayRelease(user, quote) && <StatusBadge label="Released to partner" />}
        {quote.is_locked && <StatusBadge label="Locked" />}
      </Row>
      <SyncButton quote={quote} />
    </div>
  );
}
