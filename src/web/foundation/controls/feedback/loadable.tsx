import { Button, makeStyles, Spinner, tokens } from '@fluentui/react-components';
import type { ReactNode } from 'react';
import type { Query } from '../../api/use-query.ts';
import { Banner } from './banner.tsx';

const useStyles = makeStyles({
  inline: { padding: tokens.spacingVerticalXXXL },
  screen: { position: 'fixed', inset: 0, zIndex: 1000, backgroundColor: tokens.colorNeutralBackgroundAlpha2 },
});

export function Loading({ message = 'Loading', fullScreen }: { message?: string; fullScreen?: boolean }): ReactNode {
  const styles = useStyles();
  return <Spinner className={fullScreen ? styles.screen : styles.inline} size="small" label={message} />;
}

/** Shows a query's loading and error states, and hands its data to the children. */
export function Loadable<Data>({
  query,
  children,
}: {
  query: Query<Data>;
  children: (data: Data) => ReactNode;
}): ReactNode {
  const { data, error, mutate } = query;
  return (
    <>
      {error && (
        <Banner
          intent="error"
          actions={
            error.code !== 'NOT_FOUND' && (
              <Button size="small" onClick={() => void mutate()}>
                Try again
              </Button>
            )
          }
        >
          {error.message}
        </Banner>
      )}
      {data === undefined ? !error && <Loading /> : children(data)}
    </>
  );
}
