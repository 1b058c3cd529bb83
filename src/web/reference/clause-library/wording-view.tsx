import { makeStyles, tokens } from '@fluentui/react-components';
import type { ReactNode } from 'react';
import { parseWording } from '../../../core/reference/clause-library/wording.ts';
import { TextRuns } from './text-runs.tsx';

const useStyles = makeStyles({
  root: {
    display: 'grid',
    gap: tokens.spacingVerticalXS,
    overflowWrap: 'anywhere',
    whiteSpace: 'pre-line',
    maxWidth: '90ch',
  },
  item: { display: 'grid', gridTemplateColumns: '2em 1fr', paddingLeft: tokens.spacingHorizontalS },
});

/** Wording with its formatting applied. */
export function WordingView({ text }: { text: string }): ReactNode {
  const styles = useStyles();
  return (
    <div className={styles.root}>
      {parseWording(text).map(({ marker, spans }, index) => (
        <p key={index} dir="auto" className={marker ? styles.item : undefined}>
          {marker && <span>{marker}</span>}
          <span>
            <TextRuns runs={spans} />
          </span>
        </p>
      ))}
    </div>
  );
}
