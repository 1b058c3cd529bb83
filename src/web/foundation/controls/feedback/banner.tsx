import { makeStyles, mergeClasses, tokens } from '@fluentui/react-components';
import { CheckmarkCircleFilled } from '@fluentui/react-icons/svg/checkmark-circle';
import { ErrorCircleFilled } from '@fluentui/react-icons/svg/error-circle';
import { InfoFilled } from '@fluentui/react-icons/svg/info';
import { WarningFilled } from '@fluentui/react-icons/svg/warning';
import type { ReactNode } from 'react';

const ICONS = { info: InfoFilled, success: CheckmarkCircleFilled, warning: WarningFilled, error: ErrorCircleFilled };

const tinted = (background: string, border: string, icon: string): Record<string, string> => ({
  backgroundColor: background,
  border: `1px solid ${border}`,
  color: icon,
});

const useStyles = makeStyles({
  root: {
    display: 'flex',
    flexWrap: 'wrap',
    alignItems: 'center',
    gap: tokens.spacingHorizontalS,
    padding: `${tokens.spacingVerticalS} ${tokens.spacingHorizontalM}`,
    borderRadius: tokens.borderRadiusMedium,
  },
  message: { display: 'flex', gap: tokens.spacingHorizontalS, flex: '1 1 240px', minWidth: 0 },
  text: { color: tokens.colorNeutralForeground1, overflowWrap: 'anywhere', minWidth: 0 },
  icon: { fontSize: '20px', flexShrink: 0 },
  info: tinted(tokens.colorNeutralBackground3, tokens.colorNeutralStroke2, tokens.colorBrandForeground1),
  success: tinted(
    tokens.colorStatusSuccessBackground1,
    tokens.colorStatusSuccessBorder1,
    tokens.colorStatusSuccessForeground1,
  ),
  warning: tinted(
    tokens.colorStatusWarningBackground1,
    tokens.colorStatusWarningBorder1,
    tokens.colorStatusWarningForeground1,
  ),
  error: tinted(
    tokens.colorStatusDangerBackground1,
    tokens.colorStatusDangerBorder1,
    tokens.colorStatusDangerForeground1,
  ),
});

interface Props {
  intent: keyof typeof ICONS;
  title?: string;
  actions?: ReactNode;
  children: ReactNode;
}

/** A message that belongs to the screen and stays on it. */
export function Banner({ intent, title, actions, children }: Props): ReactNode {
  const styles = useStyles();
  const Icon = ICONS[intent];
  return (
    <div role={intent === 'error' ? 'alert' : 'status'} className={mergeClasses(styles.root, styles[intent])}>
      <div className={styles.message}>
        <Icon className={styles.icon} />
        <div className={styles.text}>
          {title && <strong>{title} </strong>}
          {children}
        </div>
      </div>
      {actions}
    </div>
  );
}
