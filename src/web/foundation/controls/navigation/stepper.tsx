import { makeStyles, mergeClasses, tokens } from '@fluentui/react-components';
import { CheckmarkRegular } from '@fluentui/react-icons/svg/checkmark';
import { DismissRegular } from '@fluentui/react-icons/svg/dismiss';
import type { ReactNode } from 'react';
import { ForScreenReaders } from '../layout/layout.tsx';

export interface Step {
  label: string;
  state: 'completed' | 'active' | 'danger' | 'upcoming';
  onClick?: () => void;
}

const SPOKEN_STATES = { completed: 'completed', active: 'current', danger: 'stopped', upcoming: 'to come' };

const useStyles = makeStyles({
  list: {
    display: 'flex',
    flexWrap: 'wrap',
    gap: tokens.spacingHorizontalS,
    margin: 0,
    padding: 0,
    listStyleType: 'none',
  },
  item: {
    position: 'relative',
    display: 'flex',
    alignItems: 'center',
    gap: tokens.spacingHorizontalS,
    ':not(:last-child)::after': {
      content: '""',
      width: 'clamp(8px, 2vw, 40px)',
      borderTop: `1px solid ${tokens.colorNeutralStroke1}`,
    },
  },
  step: {
    display: 'inline-flex',
    alignItems: 'center',
    gap: tokens.spacingHorizontalSNudge,
    minHeight: '24px',
    padding: 0,
    border: 'none',
    backgroundColor: 'transparent',
    color: tokens.colorNeutralForeground3,
    font: 'inherit',
  },
  link: { cursor: 'pointer', color: tokens.colorBrandForegroundLink, ':hover': { textDecorationLine: 'underline' } },
  current: { color: tokens.colorNeutralForeground1, fontWeight: tokens.fontWeightSemibold },
  mark: {
    display: 'grid',
    placeItems: 'center',
    width: '20px',
    height: '20px',
    borderRadius: tokens.borderRadiusCircular,
    fontSize: tokens.fontSizeBase200,
  },
  completed: { backgroundColor: tokens.colorBrandBackground2, color: tokens.colorBrandForeground2 },
  active: { backgroundColor: tokens.colorBrandBackground, color: tokens.colorNeutralForegroundOnBrand },
  danger: { backgroundColor: tokens.colorStatusDangerBackground3, color: tokens.colorNeutralForegroundOnBrand },
  upcoming: { backgroundColor: tokens.colorNeutralBackground6, color: tokens.colorNeutralForeground2 },
});

export function Stepper({ label, steps }: { label: string; steps: readonly Step[] }): ReactNode {
  const styles = useStyles();
  return (
    <ol className={styles.list} aria-label={label}>
      {steps.map(({ label, state, onClick }, index) => {
        const isCurrent = state === 'active' || state === 'danger';
        const Part = onClick ? 'button' : 'span';
        return (
          <li key={index} className={styles.item} aria-current={isCurrent ? 'step' : undefined}>
            <Part
              type={onClick && 'button'}
              className={mergeClasses(styles.step, onClick && styles.link, isCurrent && styles.current)}
              onClick={onClick}
            >
              <span className={mergeClasses(styles.mark, styles[state])} aria-hidden>
                {state === 'completed' ? <CheckmarkRegular /> : state === 'danger' ? <DismissRegular /> : index + 1}
              </span>
              {label}
              <ForScreenReaders>, {SPOKEN_STATES[state]}</ForScreenReaders>
            </Part>
          </li>
        );
      })}
    </ol>
  );
}
