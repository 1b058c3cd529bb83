import { makeStyles, tokens, typographyStyles } from '@fluentui/react-components';
import type { ReactNode } from 'react';

const useStyles = makeStyles({
  root: {
    ...typographyStyles.caption1Strong,
    display: 'inline-grid',
    placeItems: 'center',
    flexShrink: 0,
    width: '32px',
    height: '32px',
    borderRadius: tokens.borderRadiusCircular,
    backgroundColor: tokens.colorBrandBackground2,
    color: tokens.colorBrandForeground2,
    boxShadow: `inset 0 0 0 1px ${tokens.colorBrandStroke2}`,
    // The initials are a picture of the person, and no part of the name of a button that holds them.
    '::before': { content: 'attr(data-initials)' },
  },
});

export function InitialsBadge({ name }: { name: string }): ReactNode {
  const [first = '', ...others] = name.match(/(?<=^|\s)[\p{L}\p{N}]/gu) ?? [];
  return (
    <span aria-hidden className={useStyles().root} data-initials={(first + (others.at(-1) ?? '')).toUpperCase()} />
  );
}
