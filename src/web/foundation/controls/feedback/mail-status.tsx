import type { ReactNode } from 'react';
import type { MailState } from '../../../../core/foundation/mail/operations.ts';
import { Muted, Row } from '../layout/layout.tsx';
import { StatusBadge, type Tone } from './status-badge.tsx';

const BADGES: Record<MailState['status'], { label: string; tone: Tone }> = {
  queued: { label: 'Mail queued', tone: 'warning' },
  sent: { label: 'Mail sent', tone: 'success' },
  failed: { label: 'Mail failed', tone: 'red' },
};

const QUEUED_POLL_MS = 1500;
const DELAYED_POLL_MS = 10_000;

/** How often to ask again about these mails: never, once all of them have been sent or have failed. */
export function mailRefreshInterval(mails: readonly (MailState | null | undefined)[]): number {
  const queued = mails.filter((mail) => mail?.status === 'queued');
  if (queued.length === 0) return 0;
  return queued.every((mail) => mail?.cause) ? DELAYED_POLL_MS : QUEUED_POLL_MS;
}

export function MailStatus({ mail }: { mail: MailState }): ReactNode {
  return (
    <Row>
      <StatusBadge {...BADGES[mail.status]} />
      {mail.cause && <Muted>{mail.cause}</Muted>}
    </Row>
  );
}
