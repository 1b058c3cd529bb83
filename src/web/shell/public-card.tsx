import { makeStyles, tokens } from '@fluentui/react-components';
import type { ReactNode } from 'react';
import { Stack } from '../controls/layout.tsx';
import { Card, Page } from '../controls/page.tsx';
import { Logo } from './logo.tsx';

const useStyles = makeStyles({
  root: { width: 'min(420px, 100%)', margin: '0 auto', padding: `min(14vh, 120px) ${tokens.spacingHorizontalL} 40px` },
});

/** The frame of a small screen that needs no session. */
export function PublicCard({ title, children }: { title: string; children: ReactNode }): ReactNode {
  return (
    <main className={useStyles().root}>
      <Stack gap="l">
        <Logo />
        <Card>
          <Page title={title}>{children}</Page>
        </Card>
      </Stack>
    </main>
  );
}
