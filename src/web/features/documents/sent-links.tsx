import { Button, makeStyles, tokens } from '@fluentui/react-components';
import { type ReactNode, useState } from 'react';
import { AUDIENCE_LABELS } from '../../../core/features/documents/audience.ts';
import { LINK_STATE_LABELS, type LinkState, OBSTACLES, type SentLink } from '../../../core/features/documents/links.ts';
import { localeOf } from '../../../core/features/documents/messages/locale.ts';
import { listQuoteLinks, revokeQuoteLink } from '../../../core/features/documents/operations.ts';
import { formatDate } from '../../../core/foundation/time/format.ts';
import type { Quote } from '../../../core/quote/quote.ts';
import { mayWorkOn } from '../../../core/quote/rights.ts';
import { call } from '../../foundation/api/client.ts';
import { useQuery } from '../../foundation/api/use-query.ts';
import { Banner } from '../../foundation/controls/feedback/banner.tsx';
import { mailRefreshInterval, MailStatus } from '../../foundation/controls/feedback/mail-status.tsx';
import { StatusBadge, type Tone } from '../../foundation/controls/feedback/status-badge.tsx';
import { TimeAgo } from '../../foundation/controls/feedback/time-ago.tsx';
import { Muted, Row } from '../../foundation/controls/layout/layout.tsx';
import { Card } from '../../foundation/controls/layout/page.tsx';
import { ConfirmDialog } from '../../foundation/controls/overlays/dialogs.tsx';
import { useSession } from '../../foundation/session/session.ts';
import { AcceptanceDetails } from './acceptance-details.tsx';
import { isPreparing, SigningDetails } from './signing-details.tsx';

const TONES: Partial<Record<LinkState, Tone>> = {
  OPEN: 'warning',
  ON_HOLD: 'red',
  VIEW_ONLY: 'blue',
  DECLINED: 'pink',
  REVOKED: 'red',
};

const useStyles = makeStyles({
  list: { margin: 0, padding: 0, display: 'grid', gap: tokens.spacingVerticalM },
  link: {
    display: 'grid',
    gap: tokens.spacingVerticalXS,
    paddingTop: tokens.spacingVerticalM,
    borderTop: `1px solid ${tokens.colorNeutralStroke2}`,
    overflowWrap: 'anywhere',
  },
});

const PREPARING_REFRESH_MS = 2000;
const whileWorkIsQueued = (links: SentLink[] = []): number =>
  links.some(isPreparing) ? PREPARING_REFRESH_MS : mailRefreshInterval(links.map(({ mail }) => mail));

function LinkEntry({ link, onRevoke }: { link: SentLink; onRevoke?: () => void }): ReactNode {
  const { email, state, audience, revision, opened_at, is_revocable } = link;
  return (
    <li className={useStyles().link}>
      <Row spread>
        <strong>{email}</strong>
        <StatusBadge label={LINK_STATE_LABELS[state]} tone={TONES[state]} />
      </Row>
      <Muted>
        {AUDIENCE_LABELS[audience]}, revision {revision}. Created <TimeAgo instant={link.sent_at} />,{' '}
        {opened_at ? (
          <>
            opened <TimeAgo instant={opened_at} />
          </>
        ) : (
          'not opened'
        )}
        .
      </Muted>
      {link.handed_over_by && <Muted>Handed over by {link.handed_over_by}.</Muted>}
      {link.mail && <MailStatus mail={link.mail} />}
      {state === 'ON_HOLD' && <p>{OBSTACLES.ON_HOLD}</p>}
      {link.decline_reason && <p>“{link.decline_reason}”</p>}
      {link.acceptance && <AcceptanceDetails acceptance={link.acceptance} locale={localeOf('en')} />}
      {link.signing && <SigningDetails link={link} signing={link.signing} />}
      {is_revocable && (
        <Row spread>
          <Muted>Works until {formatDate(link.expires_at)}</Muted>
          {onRevoke && (
            <Button size="small" appearance="subtle" aria-label={`Revoke the link to ${email}`} onClick={onRevoke}>
              Revoke
            </Button>
          )}
        </Row>
      )}
    </li>
  );
}

/** What became of each link to the quote. It is left out until one has been sent. */
export function SentLinks({ quote }: { quote: Quote }): ReactNode {
  const styles = useStyles();
  const isSeller = mayWorkOn(useSession().user, quote);
  const { data: links, error } = useQuery(
    listQuoteLinks,
    { id: quote.id },
    {
      revalidateOnFocus: true,
      refreshInterval: whileWorkIsQueued,
    },
  );
  const [revoking, setRevoking] = useState<SentLink>();
  if (error && !links) return <Banner intent="error">{error.message}</Banner>;
  if (!links?.length) return null;

  return (
    <Card title="Send and accept">
      <ul className={styles.list}>
        {links.map((link) => (
          <LinkEntry key={link.id} link={link} onRevoke={isSeller ? () => setRevoking(link) : undefined} />
        ))}
      </ul>
      {revoking && (
        <ConfirmDialog
          title="Revoke this link?"
          submitLabel="Revoke"
          onSubmit={() => call(revokeQuoteLink, { id: revoking.id })}
          onClose={() => setRevoking(undefined)}
        >
          {revoking.email} will no longer be able to open the quote through it
          {revoking.handed_over_by ? '' : ', nor will anyone whom they handed it over to'}.
        </ConfirmDialog>
      )}
    </Card>
  );
}
