import { makeStyles, mergeClasses, tokens } from '@fluentui/react-components';
import type { ReactNode } from 'react';

const useStyles = makeStyles({
  root: {
    minWidth: '18px',
    padding: '0 5px',
    borderRadius: tokens.borderRadiusCircular,
    backgroundColor: tokens.colorBrandBackground,
    color: tokens.colorNeutralForegroundOnBrand,
    fontSize: '11px',
    fontWeight: tokens.fontWeightSemibold,
    lineHeight: '18px',
    textAlign: 'center',
  },
  corner: { position: 'absolute', top: 0, right: 0, minWidth: '16px', padding: '0 4px', lineHeight: '16px' },
});

/** Nothing for zero. What holds it says the count in its own label. */
export function CountBadge({ count, corner }: { count: number; corner?: boolean }): ReactNode {
  const styles = useStyles();
  if (count === 0) return null;
  return (
    <span aria-hidden className={mergeClasses(styles.root, corner && styles.corner)}>
      {count > 99 ? '99+' : count}
    </span>
  );
}
