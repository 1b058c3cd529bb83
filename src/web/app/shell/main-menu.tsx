import { makeStyles, mergeClasses, tokens, typographyStyles } from '@fluentui/react-components';
import { ChevronDownRegular } from '@fluentui/react-icons/svg/chevron-down';
import { ChevronRightRegular } from '@fluentui/react-icons/svg/chevron-right';
import { type ReactNode, useState } from 'react';
import { useSession } from '../../foundation/session/session.ts';
import { MenuLink } from './menu-link.tsx';

const useStyles = makeStyles({
  root: { columnWidth: '200px', columnGap: tokens.spacingHorizontalS },
  section: {
    display: 'flex',
    flexDirection: 'column',
    gap: '1px',
    paddingBottom: tokens.spacingVerticalS,
    breakInside: 'avoid',
  },
  ruled: {
    ':not(:first-child)': { paddingTop: tokens.spacingVerticalS, borderTop: `1px solid ${tokens.colorNeutralStroke2}` },
  },
  heading: {
    ...typographyStyles.caption1Strong,
    display: 'flex',
    alignItems: 'center',
    justifyContent: 'space-between',
    height: '28px',
    padding: `0 ${tokens.spacingHorizontalM}`,
    border: 'none',
    backgroundColor: 'transparent',
    color: tokens.colorNeutralForeground3,
    cursor: 'pointer',
    ':hover': { color: tokens.colorNeutralForeground1 },
  },
});

interface Props {
  pendingApprovals: number;
  iconOnly?: boolean;
  onNavigate?: () => void;
}

/** Both tiers of the user's menus. Each top menu folds. */
export function MainMenu({ pendingApprovals, iconOnly, onNavigate }: Props): ReactNode {
  const styles = useStyles();
  const { menus } = useSession();
  const [folded, setFolded] = useState<Record<string, boolean>>({});
  return (
    <nav aria-label="Main" className={styles.root}>
      {menus
        .filter(({ tier }) => tier === 1)
        .map(({ id, label }) => (
          <div key={id} className={mergeClasses(styles.section, iconOnly && styles.ruled)}>
            {!iconOnly && (
              <button
                type="button"
                className={styles.heading}
                aria-expanded={!folded[id]}
                onClick={() => setFolded({ ...folded, [id]: !folded[id] })}
              >
                {label}
                {folded[id] ? <ChevronRightRegular /> : <ChevronDownRegular />}
              </button>
            )}
            {menus
              .filter(({ parent_id }) => parent_id === id && (iconOnly || !folded[id]))
              .map((item) => (
                <MenuLink key={item.id} onClick={onNavigate} {...{ item, pendingApprovals, iconOnly }} />
              ))}
          </div>
        ))}
    </nav>
  );
}
