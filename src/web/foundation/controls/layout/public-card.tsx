import { makeStyles, tokens } from '@fluentui/react-components';
import type { ReactNode } from 'react';
import { PHONE } from '../../host/measures.ts';
import { Logo } from './logo.tsx';
import { Page } from './page.tsx';

const useStyles = makeStyles({
  root: {
    display: 'grid',
    gridTemplateColumns: 'min(420px, 100%)',
    justifyContent: 'center',
    gap: tokens.spacingVerticalXL,
    padding: `min(14vh, 120px) ${tokens.spacingHorizontalL} 40px`,
    backgroundImage: `linear-gradient(${tokens.colorBrandBackground2}, transparent 360px)`,
  },
  brand: { justifySelf: 'center' },
  card: {
    padding: tokens.spacingHorizontalXXXL,
    borderRadius: tokens.borderRadiusXLarge,
    backgroundColor: tokens.colorNeutralBackground1,
    boxShadow: tokens.shadow8,
    [PHONE]: { padding: tokens.spacingHorizontalXL },
  },
});

/** The frame of a small screen that needs no session. */
export function PublicCard({ title, children }: { title: string; children: ReactNode }): ReactNode {
  const styles = useStyles();
  return (
    <main className={styles.root}>
      <div className={styles.brand}>
        <Logo />
      </div>
      <div className={styles.card}>
        <Page title={title}>{children}</Page>
      </div>
    </main>
  );
}
