import { Button, makeStyles, mergeClasses } from '@fluentui/react-components';
import { type ReactElement, type ReactNode, Suspense, useState } from 'react';
import { CountBadge } from '../../foundation/controls/feedback/count-badge.tsx';

const useStyles = makeStyles({
  root: { position: 'relative', flexShrink: 0, minWidth: '36px', height: '36px', padding: 0, overflow: 'visible' },
  face: { display: 'flex', fontSize: '20px' },
});

export interface PopupProps {
  anchor: HTMLElement;
  onClose: () => void;
}

interface Props {
  label: string;
  face: ReactElement;
  count?: number;
  className?: string;
  /** What opens. It is loaded on the first click, which keeps the first screen light. */
  children: (popup: PopupProps) => ReactNode;
}

export function HeaderButton({ label, face, count = 0, className, children }: Props): ReactNode {
  const styles = useStyles();
  const [anchor, setAnchor] = useState<HTMLElement | null>(null);
  return (
    <>
      <Button
        appearance="subtle"
        className={mergeClasses(styles.root, className)}
        aria-label={label}
        aria-expanded={anchor !== null}
        title={label}
        onClick={(event) => setAnchor(anchor ? null : event.currentTarget)}
      >
        <span className={styles.face}>{face}</span>
        <CountBadge count={count} corner />
      </Button>
      <Suspense>{anchor && children({ anchor, onClose: () => setAnchor(null) })}</Suspense>
    </>
  );
}
