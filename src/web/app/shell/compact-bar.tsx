import { makeStyles, tokens } from '@fluentui/react-components';
import type { ReactNode } from 'react';
import { quotesPath } from '../../../core/quote/paths.ts';
import { Muted, Row } from '../../foundation/controls/layout/layout.tsx';
import { host } from '../../foundation/host/host.ts';
import { useSession } from '../../foundation/session/session.ts';
import type { Counts } from '../../foundation/session/use-counts.ts';
import { BroadcastsButton } from './broadcasts-button.tsx';
import { MenuLink } from './menu-link.tsx';
import { ThemeButton } from './theme-button.tsx';

const FRAMED_MENUS = ['CPQ_QUOTES', 'CPQ_QUOTE_APPROVALS', 'CPQ_RENEWALS_TRUEUPS'];

const useStyles = makeStyles({
  root: {
    padding: `${tokens.spacingVerticalXS} ${tokens.spacingHorizontalS}`,
    borderBottom: `1px solid ${tokens.colorNeutralStroke2}`,
    backgroundColor: tokens.colorNeutralBackground1,
  },
});

/** A frame's one row of navigation. Its quotes are those of the opportunity around it. */
export function CompactBar({ pendingApprovals, unreadBroadcasts }: Counts): ReactNode {
  const { user, menus } = useSession();
  const { opportunityId, Controls } = host();
  const items = menus
    .filter(({ id }) => FRAMED_MENUS.includes(id))
    .map((item) => (item.id === 'CPQ_QUOTES' && opportunityId ? { ...item, link: quotesPath(opportunityId) } : item));
  return (
    <header className={useStyles().root}>
      <Row spread gap="xs">
        <nav aria-label="Main">
          <Row gap="xs">
            {items.map((item) => (
              <MenuLink key={item.id} {...{ item, pendingApprovals }} />
            ))}
          </Row>
        </nav>
        <Row gap="xs">
          <Muted>{user.name}</Muted>
          <BroadcastsButton unread={unreadBroadcasts} />
          <ThemeButton />
          {Controls && <Controls />}
        </Row>
      </Row>
    </header>
  );
}
