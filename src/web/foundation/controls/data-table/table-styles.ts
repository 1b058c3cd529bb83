import { makeStyles, tokens, typographyStyles } from '@fluentui/react-components';
import { PHONE } from '../../host/measures.ts';

export const useTableStyles = makeStyles({
  scroller: { position: 'relative', overflowX: 'auto' },
  table: { width: '100%', borderCollapse: 'collapse' },
  cell: {
    padding: `${tokens.spacingVerticalS} ${tokens.spacingHorizontalS}`,
    borderBottom: `1px solid ${tokens.colorNeutralStroke3}`,
    textAlign: 'left',
  },
  header: {
    ...typographyStyles.caption1Strong,
    borderBottom: `1px solid ${tokens.colorNeutralStroke1}`,
    color: tokens.colorNeutralForeground3,
    whiteSpace: 'nowrap',
  },
  footer: {
    fontWeight: tokens.fontWeightSemibold,
    borderTop: `1px solid ${tokens.colorNeutralStroke1}`,
    borderBottom: 'none',
  },
  numeric: {
    textAlign: 'right',
    fontVariantNumeric: 'tabular-nums',
    whiteSpace: 'nowrap',
    // Right-aligned figures end where the next column begins, so that column gets extra padding where there is room.
    '@media (min-width: 1200px)': { '& + *': { paddingLeft: tokens.spacingHorizontalXXL } },
  },
  tight: { whiteSpace: 'nowrap' },
  minor: { [PHONE]: { display: 'none' } },
  // On a phone each row becomes a block, headed by its first cell, and the other cells carry their column's name.
  stacked: {
    [PHONE]: {
      display: 'block',
      '& thead': { position: 'absolute', width: '1px', height: '1px', overflow: 'hidden', clipPath: 'inset(50%)' },
      '& tbody, & tr': { display: 'block' },
      '& tbody tr': {
        padding: `${tokens.spacingVerticalS} 0`,
        borderBottom: `1px solid ${tokens.colorNeutralStroke2}`,
      },
      '& td': { display: 'block', padding: `${tokens.spacingVerticalXXS} 0`, borderBottom: 'none' },
      '& td:first-child': { fontWeight: tokens.fontWeightSemibold },
      '& td:not(:first-child)': {
        display: 'flex',
        justifyContent: 'space-between',
        gap: tokens.spacingHorizontalM,
        textAlign: 'right',
      },
      '& td:not(:first-child)::before': {
        content: 'attr(data-column-name) / ""',
        color: tokens.colorNeutralForeground3,
        textAlign: 'left',
      },
    },
  },
  toggle: { width: '32px', padding: 0 },
  row: { ':hover': { backgroundColor: tokens.colorSubtleBackgroundHover } },
  expansion: { backgroundColor: tokens.colorNeutralBackground2, padding: tokens.spacingHorizontalL },
  sorter: {
    display: 'inline-flex',
    alignItems: 'center',
    gap: tokens.spacingHorizontalXS,
    minHeight: '24px',
    padding: 0,
    border: 'none',
    backgroundColor: 'transparent',
    color: 'inherit',
    font: 'inherit',
    cursor: 'pointer',
  },
});
