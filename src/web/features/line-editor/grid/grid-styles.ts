import { makeStyles, tokens, typographyStyles } from '@fluentui/react-components';

export const ROW_HEIGHT = 42;
export const HEADER_HEIGHT = 32;
export const HANDLE_WIDTH = 40;

const RULE = `1px solid ${tokens.colorNeutralStroke3}`;
const ELLIPSIS = { overflow: 'hidden', textOverflow: 'ellipsis', whiteSpace: 'nowrap' } as const;

export const useGridStyles = makeStyles({
  grid: {
    position: 'relative',
    overflow: 'auto',
    outlineStyle: 'none',
    userSelect: 'none',
    fontVariantNumeric: 'tabular-nums',
    '--cursor': tokens.colorNeutralStroke1,
    ':focus-within': { '--cursor': tokens.colorCompoundBrandStroke },
  },
  body: { position: 'relative', minWidth: 'var(--width)' },
  row: {
    display: 'grid',
    gridTemplateColumns: 'var(--columns)',
    width: '100%',
    minWidth: 'var(--width)',
    borderBottom: RULE,
    backgroundColor: tokens.colorNeutralBackground1,
  },
  header: {
    ...typographyStyles.caption1Strong,
    position: 'sticky',
    top: 0,
    zIndex: 2,
    height: `${HEADER_HEIGHT}px`,
    borderBottom: `1px solid ${tokens.colorNeutralStroke1}`,
    color: tokens.colorNeutralForeground3,
  },
  placed: {
    position: 'absolute',
    height: `${ROW_HEIGHT}px`,
    // New figures in a row then lay out nothing beyond it.
    contain: 'strict',
    '--tick': '0',
    ':hover': { backgroundColor: tokens.colorNeutralBackground2, '--tick': '1' },
    '@media (hover: none)': { '--tick': '1' },
  },
  ticked: {
    backgroundColor: tokens.colorBrandBackground2,
    '--tick': '1',
    ':hover': { backgroundColor: tokens.colorBrandBackground2 },
  },
  section: { backgroundColor: tokens.colorNeutralBackground3, fontWeight: tokens.fontWeightSemibold },
  before: { borderTop: `2px solid ${tokens.colorCompoundBrandStroke}` },
  after: { borderBottom: `2px solid ${tokens.colorCompoundBrandStroke}` },
  cell: {
    display: 'flex',
    alignItems: 'center',
    justifyContent: 'flex-end',
    minWidth: 0,
    padding: `0 ${tokens.spacingHorizontalS}`,
    backgroundColor: 'inherit',
    whiteSpace: 'nowrap',
  },
  text: ELLIPSIS,
  handle: {
    position: 'sticky',
    left: 0,
    zIndex: 1,
    display: 'grid',
    placeItems: 'center',
    justifyContent: 'center',
    padding: 0,
    '& > *': { gridArea: '1 / 1' },
  },
  number: { ...typographyStyles.caption1, color: tokens.colorNeutralForeground3, opacity: 'calc(1 - var(--tick))' },
  tick: {
    width: '16px',
    height: '16px',
    margin: 0,
    opacity: 'var(--tick, 1)',
    accentColor: tokens.colorCompoundBrandBackground,
    cursor: 'pointer',
  },
  product: { position: 'sticky', left: `${HANDLE_WIDTH}px`, zIndex: 1, justifyContent: 'flex-start' },
  names: { minWidth: 0, lineHeight: '18px' },
  caption: { ...typographyStyles.caption1, ...ELLIPSIS, color: tokens.colorNeutralForeground3 },
  lastAmount: { position: 'sticky', right: 0, borderLeft: RULE, fontWeight: tokens.fontWeightSemibold },
  editable: { cursor: 'cell', ':hover': { boxShadow: `inset 0 0 0 1px ${tokens.colorNeutralStroke1}` } },
  amount: { cursor: 'pointer', ':hover': { color: tokens.colorBrandForeground1, textDecoration: 'underline' } },
  inherited: { color: tokens.colorNeutralForeground3 },
  overridden: { color: tokens.colorBrandForeground2, fontWeight: tokens.fontWeightSemibold },
  cursor: {
    outline: '2px solid var(--cursor)',
    outlineOffset: '-2px',
    ':has([aria-invalid=true])': { outlineColor: tokens.colorStatusDangerBorder2 },
    borderRadius: tokens.borderRadiusSmall,
  },

  input: {
    width: '100%',
    minWidth: 0,
    height: '100%',
    padding: 0,
    border: 'none',
    outlineStyle: 'none',
    backgroundColor: 'transparent',
    color: tokens.colorNeutralForeground1,
    font: 'inherit',
    textAlign: 'right',
  },
});
