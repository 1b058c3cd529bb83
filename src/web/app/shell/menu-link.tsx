import { makeStyles, mergeClasses, tokens } from '@fluentui/react-components';
import type { ReactNode } from 'react';
import { Link, useLocation } from 'react-router-dom';
import { currentMenuId } from '../../../core/reference/identity/current-menu.ts';
import type { MenuItem } from '../../../core/reference/identity/menus.ts';
import { CountBadge } from '../../foundation/controls/feedback/count-badge.tsx';
import { useSession } from '../../foundation/session/session.ts';
import { MenuIcon } from './menu-icon.tsx';

const useStyles = makeStyles({
  root: {
    position: 'relative',
    display: 'flex',
    alignItems: 'center',
    gap: tokens.spacingHorizontalMNudge,
    height: '34px',
    padding: `0 ${tokens.spacingHorizontalM}`,
    borderRadius: tokens.borderRadiusLarge,
    color: tokens.colorNeutralForeground2,
    textDecorationLine: 'none',
    whiteSpace: 'nowrap',
    '> svg': { flexShrink: 0 },
    ':hover': { backgroundColor: tokens.colorSubtleBackgroundHover, color: tokens.colorNeutralForeground1 },
  },
  current: {
    fontWeight: tokens.fontWeightSemibold,
    '&, &:hover': { backgroundColor: tokens.colorBrandBackground2, color: tokens.colorBrandForeground2 },
  },
  iconOnly: { justifyContent: 'center', padding: 0 },
  label: { flexGrow: 1, overflow: 'hidden', textOverflow: 'ellipsis' },
});

interface Props {
  item: MenuItem;
  pendingApprovals: number;
  iconOnly?: boolean;
  onClick?: () => void;
}

export function MenuLink({ item, pendingApprovals, iconOnly, onClick }: Props): ReactNode {
  const styles = useStyles();
  const isCurrent = currentMenuId(useSession().menus, useLocation().pathname) === item.id;
  const count = item.id === 'CPQ_QUOTE_APPROVALS' ? pendingApprovals : 0;
  return (
    <Link
      to={item.link}
      className={mergeClasses(styles.root, isCurrent && styles.current, iconOnly && styles.iconOnly)}
      aria-current={isCurrent ? 'page' : undefined}
      aria-label={count > 0 ? `${item.label}, ${count} pending` : item.label}
      title={iconOnly ? item.label : undefined}
      onClick={onClick}
    >
      <MenuIcon id={item.id} />
      {!iconOnly && <span className={styles.label}>{item.label}</span>} <CountBadge count={count} corner={iconOnly} />
    </Link>
  );
}
