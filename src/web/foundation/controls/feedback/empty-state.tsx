import { makeStyles, tokens, typographyStyles } from '@fluentui/react-components';
import type { ReactNode } from 'react';

const useStyles = makeStyles({
  root: {
    display: 'grid',
    justifyItems: 'center',
    gap: tokens.spacingVerticalS,
    padding: `${tokens.spacingVerticalXXXL} ${tokens.spacingHorizontalL}`,
    textAlign: 'center',
  },
  title: typographyStyles.subtitle2,
  hint: { maxWidth: '460px', color: tokens.colorNeutralForeground3 },
});

interface Props {
  title: string;
  /** It is all that the screen shows, so it is the heading and names the page. */
  isPage?: boolean;
  action?: ReactNode;
  /** What to do next. */
  children?: ReactNode;
}

export function EmptyState({ title, isPage, action, children }: Props): ReactNode {
  const styles = useStyles();
  const Title = isPage ? 'h1' : 'p';
  return (
    <div className={styles.root}>
      {isPage && <title>{`${title} · Headroom`}</title>}
      <Title className={styles.title}>{title}</Title>
      {children && <p className={styles.hint}>{children}</p>}
      {action}
    </div>
  );
}
