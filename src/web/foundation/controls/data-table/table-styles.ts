import { makeStyles, tokens, typographyStyles } from '@fluentui/react-components';
import { PHONE } from '../../host/measures.ts';

export const useTableStyles = makeStyles({
  scroller: { position: 'relative', overflowX: 'auto' },
  table: { width: '100%', borderCollapse: 'collapse' },
  cell: {
    padding: `${tokens.spacingVerticalS} ${tokens.spacingHorizontalS}`,
    borderBottom: `1px solid ${tokens.colorNeutralStroke3}`,
    textAlign: 'left',
    // A very long word asks for little of the table's width, and then fills whatever its column gets.
    '@media (min-width: 577px)': {
      '& > [data-long-word]': { maxWidth: '160px', minWidth: '100%', whiteSpace: 'normal', overflowWrap: 'anywhere' },
    },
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
  // A long text must not take the room of the other columns.
  text: { '& > div': { maxWidth: 'max(480px, 50vw)', overflowWrap: 'break-word' } },
  tight: { whiteSpace: 'nowrap' },
  minor: { [PHONE]: { display: 'none' } },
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

const LINE = `1px solid ${tokens.colorNeutralStroke2}`;

/** On a phone each row becomes a block under its title, and the other cells carry their column's name. */
export const useStackedStyles = makeStyles({
  table: {
    [PHONE]: {
      display: 'block',
      overflowWrap: 'break-word',
      '& > *': { display: 'block' },
      '& > * > tr': { display: 'flex', flexWrap: 'wrap', alignItems: 'center' },
      '& > * > tr > *': { padding: `${tokens.spacingVerticalXXS} 0`, border: 'none', whiteSpace: 'normal' },
      '& > tbody > tr, & > tfoot > tr': { padding: `${tokens.spacingVerticalS} 0`, borderTop: LINE },
      '& > tbody > tr > [colspan]': { flex: '1', minWidth: 0, padding: tokens.spacingHorizontalS },
      // Of the headers, only those that sort stay in sight.
      '& > thead > tr': { columnGap: tokens.spacingHorizontalM },
      '& > thead > tr:has(button)::before': { ...typographyStyles.caption1, content: '"Sort by" / ""' },
      '& > thead > tr > :not(:has(button))': { position: 'absolute', width: '1px', clipPath: 'inset(50%)' },
    },
  },
  title: {
    [PHONE]: {
      flex: '1 1 30%',
      minWidth: 0,
      textAlign: 'left',
      fontWeight: tokens.fontWeightSemibold,
    },
  },
  field: {
    [PHONE]: {
      order: 2,
      width: '100%',
      display: 'flex',
      alignItems: 'baseline',
      justifyContent: 'space-between',
      gap: tokens.spacingHorizontalM,
      textAlign: 'right',
      '& > div': { minWidth: 0 },
      '&:has(> div:empty)': { display: 'none' },
      '::before': {
        content: 'attr(data-column-name) / ""',
        flex: 'none',
        maxWidth: '50%',
        color: tokens.colorNeutralForeground3,
        textAlign: 'left',
      },
    },
  },
  // A menu fits beside the title. Other buttons go under the fields.
  actions: { [PHONE]: { marginLeft: 'auto', '&:not(:has([aria-haspopup="menu"]))': { order: 3, width: '100%' } } },
});
