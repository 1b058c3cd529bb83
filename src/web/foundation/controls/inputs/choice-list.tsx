import { makeStyles, mergeClasses, tokens } from '@fluentui/react-components';
import type { ReactNode } from 'react';

const useStyles = makeStyles({
  list: { listStyleType: 'none', margin: 0, padding: 0 },
  choice: {
    display: 'flex',
    justifyContent: 'space-between',
    alignItems: 'center',
    gap: tokens.spacingHorizontalS,
    width: '100%',
    padding: `${tokens.spacingVerticalSNudge} ${tokens.spacingHorizontalS}`,
    border: 'none',
    borderRadius: tokens.borderRadiusMedium,
    backgroundColor: 'transparent',
    color: 'inherit',
    font: 'inherit',
    textAlign: 'left',
    overflowWrap: 'anywhere',
    cursor: 'pointer',
    ':hover': { backgroundColor: tokens.colorSubtleBackgroundHover },
  },
  chosen: {
    backgroundColor: tokens.colorBrandBackground2,
    fontWeight: tokens.fontWeightSemibold,
    ':hover': { backgroundColor: tokens.colorBrandBackground2 },
  },
  aside: { flexShrink: 0, color: tokens.colorNeutralForeground2, fontSize: tokens.fontSizeBase200 },
});

export interface Choice {
  value: string;
  label: ReactNode;
  /** At the end of the line, such as a count. */
  aside?: ReactNode;
}

interface Props {
  label: string;
  choices: readonly Choice[];
  value: string;
  onChange: (value: string) => void;
}

/** A list of which one entry is open, such as a level of a hierarchy or a sidebar. */
export function ChoiceList({ label, choices, value, onChange }: Props): ReactNode {
  const styles = useStyles();
  return (
    <ul aria-label={label} className={styles.list}>
      {choices.map((choice) => (
        <li key={choice.value}>
          <button
            type="button"
            aria-current={choice.value === value}
            className={mergeClasses(styles.choice, choice.value === value && styles.chosen)}
            onClick={() => onChange(choice.value)}
          >
            <span>{choice.label}</span>
            <span className={styles.aside}>{choice.aside}</span>
          </button>
        </li>
      ))}
    </ul>
  );
}
