import { Button } from '@fluentui/react-components';
import { type ReactNode, useState } from 'react';
import { createInvitationLink, getSignInMail } from '../../../../core/reference/identity/invitation-operations.ts';
import type { User } from '../../../../core/reference/identity/user-operations.ts';
import { call } from '../../../foundation/api/client.ts';
import { useAction } from '../../../foundation/api/use-action.ts';
import { useQuery } from '../../../foundation/api/use-query.ts';
import { mailRefreshInterval, MailStatus } from '../../../foundation/controls/feedback/mail-status.tsx';
import { SecretText } from '../../../foundation/controls/feedback/secret-text.tsx';
import { Card } from '../../../foundation/controls/layout/page.tsx';
import { Modal } from '../../../foundation/controls/overlays/dialogs.tsx';

/** What became of a user's invitation or reset mail. An invitation's link can also be passed on by hand. */
export function SignInMail({ user }: { user: User }): ReactNode {
  const { id, name, status, id_provider } = user;
  const { data: mail } = useQuery(getSignInMail, { id }, { refreshInterval: (mail) => mailRefreshInterval([mail]) });
  const [link, setLink] = useState<string>();
  const showLink = useAction(async () => setLink((await call(createInvitationLink, { id })).url));
  const isInvited = status === 'Invited';
  const hasLink = isInvited && id_provider === 'Local' && !user.company_provider;
  if (!mail && !hasLink) return null;

  return (
    <Card
      title={isInvited ? 'Invitation' : 'Latest sign-in mail'}
      actions={
        hasLink && (
          <Button disabledFocusable={showLink.isPending} onClick={() => showLink.run()}>
            Get a link to copy
          </Button>
        )
      }
    >
      {mail && <MailStatus mail={mail} />}
      {link && (
        <Modal title="Invitation link" onClose={() => setLink(undefined)}>
          <p>Give this link only to {name}. Whoever opens it chooses the password. It works once, for seven days.</p>
          <SecretText label="Invitation link" text={link} />
        </Modal>
      )}
    </Card>
  );
}
