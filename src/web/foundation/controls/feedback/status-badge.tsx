import { makeStyles, mergeClasses, tokens } from '@fluentui/react-components';
import type { ReactNode } from 'react';

const useTones = makeStyles({
  grey: { backgroundColor: tokens.colorNeutralBackground6, color: tokens.colorNeutralForeground2 },
  blue: { backgroundColor: tokens.colorBrandBackground2, color: tokens.colorBrandForeground2 },
  teal: { backgroundColor: tokens.colorPaletteTealBackground2, color: tokens.colorPaletteTealForeground2 },
  purple: { backgroundColor: tokens.colorPalettePurpleBackground2, color: tokens.colorPalettePurpleForeground2 },
  warning: { backgroundColor: tokens.colorPaletteMarigoldBackground2, color: tokens.colorNeutralForeground1 },
  success: { backgroundColor: tokens.colorStatusSuccessBackground2, color: tokens.colorNeutralForeground1 },
  pink: { backgroundColor: tokens.colorPalettePinkBackground2, color: tokens.colorPalettePinkForeground2 },
  red: { backgroundColor: tokens.colorPaletteRedBackground2, color: tokens.colorPaletteRedForeground2 },
  danger: { backgroundColor: tokens.colorStatusDangerBackground3, color: tokens.colorNeutralForegroundOnBrand },
});
export type Tone = keyof ReturnType<typeof useTones>;

const useStyles = makeStyles({
  root: {
    display: 'inline-block',
    padding: `0 ${tokens.spacingHorizontalS}`,
    borderRadius: tokens.borderRadiusCircular,
    fontSize: tokens.fontSizeBase200,
    fontWeight: tokens.fontWeightSemibold,
    lineHeight: tokens.lineHeightBase300,
    whiteSpace: 'nowrap',
  },
});

const TONE_OF_LABEL: Record<string, Tone> = {
  Incomplete: 'blue',
  'Shipping & Hardware': 'blue',
  New: 'blue',
  Draft: 'blue',
  'Terms & Conditions': 'teal',
  Budgetary: 'purple',
  Countered: 'purple',
  'Needs Review': 'purple',
  'Pending Approval': 'warning',
  'In-Progress': 'warning',
  'In Review': 'warning',
  Scheduled: 'warning',
  Approved: 'success',
  Accepted: 'success',
  Active: 'success',
  Completed: 'success',
  Rejected: 'pink',
  Inactive: 'pink',
  Disabled: 'red',
  Archived: 'red',
  Expired: 'danger',
};

/** The standard labels have their own colours. Any other is grey, unless it is given a tone. */
export function StatusBadge({ label, tone }: { label: string | null; tone?: Tone }): ReactNode {
  const toneClass = useTones()[tone ?? TONE_OF_LABEL[label ?? ''] ?? 'grey'];
  return <span className={mergeClasses(useStyles().root, toneClass)}>{label ?? 'N/A'}</span>;
}
