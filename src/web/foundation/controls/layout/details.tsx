import { makeStyles, mergeClasses, tokens, typographyStyles } from '@fluentui/react-components';
import type { ReactNode } from 'react';

const useStyles = makeStyles({
  list: {
    display: 'grid',
    gridTemplateColumns: 'repeat(auto-fill, minmax(min(140px, 100%), 1fr))',
    gap: `${tokens.spacingVerticalM} ${tokens.spacingHorizontalL}`,
  },
  wide: { gridTemplateColumns: 'repeat(auto-fill, minmax(min(200px, 100%), 1fr))' },
  long: { gridColumn: '1 / -1' },
  label: { ...typographyStyles.caption1, color: tokens.colorNeutralForeground3 },
  value: { whiteSpace: 'pre-line', overflowWrap: 'anywhere', fontVariantNumeric: 'tabular-nums' },
  figure: { ...typographyStyles.subtitle2, fontVariantNumeric: 'tabular-nums' },
});

/** Labelled values, in as many columns as fit. */
export function Details({ wide, children }: { wide?: boolean; children: ReactNode }): ReactNode {
  const styles = useStyles();
  return <dl className={mergeClasses(styles.list, wide && styles.wide)}>{children}</dl>;
}

/** `figure` sets a headline number apart, and `long` gives the value a row of its own. */
export function Detail({
  label,
  figure,
  long,
  children,
}: {
  label: string;
  figure?: boolean;
  long?: boolean;
  children: ReactNode;
}): ReactNode {
  const styles = useStyles();
  return (
    <div className={long ? styles.long : undefined}>
      <dt className={styles.label}>{label}</dt>
      <dd className={figure ? styles.figure : styles.value}>{children == null || children === '' ? '—' : children}</dd>
    </div>
  );
}
