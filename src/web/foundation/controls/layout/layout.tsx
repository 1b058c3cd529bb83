import { makeStyles, mergeClasses, tokens } from '@fluentui/react-components';
import type { ReactNode } from 'react';

const NARROW = '@media (max-width: 1024px)';
const LAPTOP = '@media (max-width: 1400px)';

const useStyles = makeStyles({
  stack: { display: 'flex', flexDirection: 'column', minWidth: 0 },
  row: { display: 'flex', flexWrap: 'wrap', alignItems: 'center', minWidth: 0 },
  spread: { justifyContent: 'space-between' },
  bottom: { alignItems: 'flex-end' },
  columns: {
    display: 'grid',
    gridTemplateColumns: 'repeat(auto-fill, minmax(min(220px, 100%), 1fr))',
    gap: `${tokens.spacingVerticalM} ${tokens.spacingHorizontalL}`,
    alignItems: 'start',
  },
  split: {
    display: 'grid',
    gridTemplateColumns: 'minmax(0, 1fr) 340px',
    gap: tokens.spacingHorizontalL,
    alignItems: 'start',
    [NARROW]: { gridTemplateColumns: 'minmax(0, 1fr)' },
  },
  aside: { [NARROW]: { display: 'contents' } },
  lead: { ':empty': { display: 'none' }, [NARROW]: { order: -1 } },
  wideSplit: { [LAPTOP]: { gridTemplateColumns: 'minmax(0, 1fr)' } },
  wideAside: { [LAPTOP]: { display: 'contents' } },
  wideLead: { [LAPTOP]: { order: -1 } },
  muted: {
    color: tokens.colorNeutralForeground3,
    fontSize: tokens.fontSizeBase200,
    fontWeight: tokens.fontWeightRegular,
    lineHeight: tokens.lineHeightBase200,
  },
  hidden: {
    position: 'absolute',
    width: '1px',
    height: '1px',
    overflow: 'hidden',
    clipPath: 'inset(50%)',
    whiteSpace: 'nowrap',
  },
  xs: { gap: tokens.spacingVerticalXXS },
  s: { gap: tokens.spacingVerticalS },
  m: { gap: tokens.spacingVerticalM },
  l: { gap: tokens.spacingVerticalL },
});

interface Props {
  children: ReactNode;
}

interface SpacedProps extends Props {
  gap?: 'xs' | 's' | 'm' | 'l';
  className?: string;
}

export function Stack({ gap = 'm', className, children }: SpacedProps): ReactNode {
  const styles = useStyles();
  return <div className={mergeClasses(styles.stack, styles[gap], className)}>{children}</div>;
}

/** Side by side, wrapping when narrow. `spread` pushes the ends apart; `bottom` lines buttons up with labelled fields. */
export function Row({
  gap = 's',
  spread,
  bottom,
  className,
  children,
}: SpacedProps & { spread?: boolean; bottom?: boolean }): ReactNode {
  const styles = useStyles();
  return (
    <div className={mergeClasses(styles.row, styles[gap], spread && styles.spread, bottom && styles.bottom, className)}>
      {children}
    </div>
  );
}

/** As many equal columns as fit, for the fields of a form. */
export function Columns({ children }: Props): ReactNode {
  return <div className={useStyles().columns}>{children}</div>;
}

interface SplitProps extends Props {
  lead?: ReactNode;
  aside: ReactNode;
  /** For main content that needs a laptop's whole width. */
  isWide?: boolean;
}

/** The main content, with a narrow column beside it that drops below on a small screen. `lead` tops the column, and stays above. */
export function Split({ lead, aside, isWide, children }: SplitProps): ReactNode {
  const styles = useStyles();
  return (
    <div className={mergeClasses(styles.split, isWide && styles.wideSplit)}>
      <Stack gap="l">{children}</Stack>
      <Stack gap="l" className={mergeClasses(styles.aside, isWide && styles.wideAside)}>
        <Stack gap="l" className={mergeClasses(styles.lead, isWide && styles.wideLead)}>
          {lead}
        </Stack>
        {aside}
      </Stack>
    </div>
  );
}

export function Muted({ children }: Props): ReactNode {
  return <span className={useStyles().muted}>{children}</span>;
}

export function ForScreenReaders({ children }: Props): ReactNode {
  return <span className={useStyles().hidden}>{children}</span>;
}
