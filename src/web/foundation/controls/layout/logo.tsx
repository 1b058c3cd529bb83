import { makeStyles, tokens, typographyStyles } from '@fluentui/react-components';
import type { ReactNode } from 'react';

const useStyles = makeStyles({
  root: { ...typographyStyles.subtitle2, display: 'inline-flex', alignItems: 'center', gap: tokens.spacingHorizontalS },
});

export function Logo(): ReactNode {
  return (
    <span className={useStyles().root}>
      <svg width="28" height="28" viewBox="0 0 24 24" aria-hidden>
        <rect width="24" height="24" rx="6" fill={tokens.colorBrandBackground} />
        <path
          d="M6 6.5h12M12 18v-7m-3.5 3.5L12 11l3.5 3.5"
          fill="none"
          stroke={tokens.colorNeutralForegroundOnBrand}
          strokeWidth="2"
          strokeLinecap="round"
        />
      </svg>
      Headroom
    </span>
  );
}
