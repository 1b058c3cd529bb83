import { Button, makeStyles, tokens } from '@fluentui/react-components';
import { DismissRegular } from '@fluentui/react-icons/svg/dismiss';
import type { ReactNode } from 'react';
import { useSnapshot } from 'valtio';
import { dismissNotice, notices } from '../../host/notices.ts';
import { Banner } from './banner.tsx';

const useStyles = makeStyles({
  root: {
    position: 'fixed',
    // In a frame taller than the window, the host says where the visible part begins.
    top: `calc(var(--visible-top, 0px) + ${tokens.spacingVerticalS})`,
    left: '50%',
    transform: 'translateX(-50%)',
    zIndex: 2_000_000,
    display: 'grid',
    gap: tokens.spacingVerticalS,
    width: 'min(480px, 100vw - 24px)',
    pointerEvents: 'none',
    '> *': { boxShadow: tokens.shadow16 },
    '& button': { pointerEvents: 'auto' },
  },
});

export function NoticeArea(): ReactNode {
  const { shown } = useSnapshot(notices);
  return (
    <div className={useStyles().root} aria-live="polite">
      {shown.map(({ id, intent, message }) => (
        <Banner
          key={id}
          intent={intent}
          title={intent === 'error' ? 'ERROR' : 'SUCCESS'}
          actions={
            <Button
              appearance="transparent"
              size="small"
              aria-label="Dismiss"
              icon={<DismissRegular />}
              onClick={() => dismissNotice(id)}
            />
          }
        >
          {message}
        </Banner>
      ))}
    </div>
  );
}
