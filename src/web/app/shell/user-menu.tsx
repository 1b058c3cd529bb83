import { MenuItem } from '@fluentui/react-components';
import { MailRegular } from '@fluentui/react-icons/svg/mail';
import { PersonRegular } from '@fluentui/react-icons/svg/person';
import { SignOutRegular } from '@fluentui/react-icons/svg/sign-out';
import { WeatherMoonRegular } from '@fluentui/react-icons/svg/weather-moon';
import { WeatherSunnyRegular } from '@fluentui/react-icons/svg/weather-sunny';
import type { ReactNode } from 'react';
import { useNavigate } from 'react-router-dom';
import { useSnapshot } from 'valtio';
import { profilePath } from '../../../core/reference/identity/paths.ts';
import { ROLE_LABELS } from '../../../core/reference/identity/roles.ts';
import { Muted } from '../../foundation/controls/layout/layout.tsx';
import { HeaderMenu } from '../../foundation/controls/overlays/header-menu.tsx';
import { notifyError } from '../../foundation/host/notices.ts';
import { theme, toggleTheme } from '../../foundation/host/theme.ts';
import { unsavedWork } from '../../foundation/host/unsaved-work.ts';
import { signOut, useSession } from '../../foundation/session/session.ts';
import type { PopupProps } from './header-button.tsx';

export default function UserMenu(popup: PopupProps): ReactNode {
  const { user } = useSession();
  const { isDark } = useSnapshot(theme);
  const isSaving = useSnapshot(unsavedWork).count > 0;
  const navigate = useNavigate();
  const summary = (
    <>
      <strong>{user.name}</strong>
      <Muted>{user.email}</Muted>
      <Muted>{user.own_role_ids.map((role) => ROLE_LABELS[role]).join(' · ')}</Muted>
    </>
  );
  return (
    <HeaderMenu {...popup} label="Account" summary={summary}>
      <MenuItem icon={<PersonRegular />} onClick={() => void navigate(profilePath())}>
        Profile
      </MenuItem>
      <MenuItem icon={<MailRegular />} onClick={() => void navigate('/cpq/sent-mail')}>
        Sent mail
      </MenuItem>
      <MenuItem icon={isDark ? <WeatherSunnyRegular /> : <WeatherMoonRegular />} onClick={toggleTheme}>
        {isDark ? 'Light theme' : 'Dark theme'}
      </MenuItem>
      <MenuItem icon={<SignOutRegular />} onClick={() => void signOut().catch(notifyError)}>
        {isSaving ? 'Sign out, losing unsaved changes' : 'Sign out'}
      </MenuItem>
    </HeaderMenu>
  );
}
