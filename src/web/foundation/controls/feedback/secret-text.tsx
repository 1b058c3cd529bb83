import { Button, makeStyles, tokens } from '@fluentui/react-components';
import { CopyRegular } from '@fluentui/react-icons/svg/copy';
import type { ReactNode } from 'react';
import { notifyError, notifySuccess } from '../../host/notices.ts';

const useStyles = makeStyles({
  root: {
    display: 'flex',
    alignItems: 'flex-start',
    gap: tokens.spacingHorizontalS,
    padding: `${tokens.spacingVerticalS} ${tokens.spacingHorizontalM}`,
    borderRadius: tokens.borderRadiusMedium,
    backgroundColor: tokens.colorNeutralBackground3,
  },
  text: {
    flexGrow: 1,
    fontFamily: tokens.fontFamilyMonospace,
    fontSize: tokens.fontSizeBase200,
    lineHeight: '24px',
    whiteSpace: 'pre-wrap',
    overflowWrap: 'anywhere',
    userSelect: 'all',
  },
});

async function copy(text: string): Promise<void> {
  try {
    await navigator.clipboard.writeText(text);
    notifySuccess('Copied.');
  } catch {
    notifyError('The browser refused to copy. Select the text and copy it yourself.');
  }
}

/** A key or token that is shown once, with a button that copies it. */
export function SecretText({ label, text }: { label: string; text: string }): ReactNode {
  const styles = useStyles();
  return (
    <div role="group" aria-label={label} className={styles.root}>
      <code className={styles.text}>{text}</code>
      <Button
        appearance="subtle"
        size="small"
        aria-label="Copy"
        title="Copy"
        icon={<CopyRegular />}
        onClick={() => void copy(text)}
      />
    </div>
  );
}
