import { makeStyles, tokens } from '@fluentui/react-components';
import type { ReactNode } from 'react';
import { TimeAgo } from '../../foundation/controls/feedback/time-ago.tsx';
import { Muted, Row } from '../../foundation/controls/layout/layout.tsx';

const useStyles = makeStyles({
  list: { display: 'grid', gap: tokens.spacingVerticalM, margin: 0, padding: 0, listStyleType: 'none' },
  entry: { paddingLeft: tokens.spacingHorizontalM, borderLeft: `2px solid ${tokens.colorNeutralStroke2}` },
  text: { whiteSpace: 'pre-line', overflowWrap: 'anywhere' },
});

export interface TimelineEntry {
  id: string | number;
  who: string;
  at: string;
  badge?: ReactNode;
  text: ReactNode;
}

export function Timeline({ label, entries }: { label: string; entries: readonly TimelineEntry[] }): ReactNode {
  const styles = useStyles();
  return (
    <ol className={styles.list} aria-label={label}>
      {entries.map(({ id, who, at, badge, text }) => (
        <li key={id} className={styles.entry}>
          <div className={styles.text}>{text}</div>
          <Row>
            <Muted>
              {who} · <TimeAgo instant={at} />
            </Muted>
            {badge}
          </Row>
        </li>
      ))}
    </ol>
  );
}
