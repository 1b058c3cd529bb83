import { makeStyles, tokens } from '@fluentui/react-components';
import type { ReactNode } from 'react';
import { Link } from 'react-router-dom';

const useStyles = makeStyles({
  root: {
    color: tokens.colorBrandForegroundLink,
    fontWeight: tokens.fontWeightSemibold,
    textDecorationLine: 'none',
    overflowWrap: 'break-word',
    minWidth: 0,
    ':hover': { textDecorationLine: 'underline' },
  },
});

/** A link to one of our routes. */
export function AppLink({ to, children }: { to: string; children: ReactNode }): ReactNode {
  return (
    <Link to={to} className={useStyles().root}>
      {children}
    </Link>
  );
}
