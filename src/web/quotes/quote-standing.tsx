import { makeStyles, tokens } from '@fluentui/react-components';
import type { ReactNode } from 'react';
import { quotesPath } from '../../core/quotes/paths.ts';
import type { Quote } from '../../core/quotes/quote.ts';
import { statusLabel } from '../../core/quotes/status.ts';
import { AppLink } from '../controls/app-link.tsx';
import { Row } from '../controls/layout.tsx';
import { StatusBadge } from '../controls/status-badge.tsx';
import { SyncButton } from '../crm/sync-button.tsx';
import { host } from '../shell/host.ts';

const useStyles = makeStyles({
  // The sync's place is kept, so that nothing moves when it loads or changes.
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
  return (
    <div className={styles.root} role="group" aria-label="Status">
      <Row className={styles.facts}>
        <span>
          <AppLink to={quotesPath(host().opportunityId)}>Quotes</AppLink> / {quote.number}, revision {quote.revision} ·{' '}
          {quote.account_name}
        </span>
        <StatusBadge label={statusLabel(quote)} />
        {quote.is_primary && <StatusBadge label="Primary" />}
        {quote.is_locked && <StatusBadge label="Locked" />}
      </Row>
      <SyncButton quote={quote} />
    </div>
  );
}
