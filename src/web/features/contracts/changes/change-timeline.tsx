import { mergeClasses } from '@fluentui/react-components';
import type { ReactNode } from 'react';
import { addDays } from '../../../../core/foundation/time/dates.ts';
import { formatDate } from '../../../../core/foundation/time/format.ts';
import type { ContractChange } from '../../../../core/quote/changes/contract-change.ts';
import { placeOf, scaleAround, TimelineAxis } from '../timeline-axis.tsx';
import { useTimelineStyles } from '../timeline-styles.ts';

/** The contract as it stands, and as the quote would leave it until `lastDay`. */
export function ChangeTimeline({ change, lastDay }: { change: ContractChange; lastDay: string }): ReactNode {
  const styles = useTimelineStyles();
  const { kind, contract_number, effective_date: day, terms } = change;
  const { contract_start_date: start, contract_end_date: end } = terms;
  const scale = scaleAround(start, lastDay > end ? lastDay : end);
  const bar = (from: string, to: string, look: string, text: string): ReactNode => (
    <div className={mergeClasses(styles.bar, look)} style={placeOf(scale, from, to)} title={text}>
      <span className={styles.barText}>{text}</span>
    </div>
  );
  const changed =
    kind === 'change' ? `From ${formatDate(day)}` : `New term, ${formatDate(day)} to ${formatDate(lastDay)}`;
  return (
    <div className={styles.root} role="group" aria-label="Timeline">
      <div>
        <div className={styles.name} />
        <div className={styles.name} />
        <div className={styles.name}>Before</div>
        <div className={styles.name}>After</div>
      </div>
      <div className={styles.scroller} tabIndex={0} role="group" aria-label="Months">
        <div className={styles.canvas}>
          <TimelineAxis scale={scale} showsDays={false} />
          <div className={styles.row}>
            {bar(start, end, styles.current, `${contract_number}, ${formatDate(start)} to ${formatDate(end)}`)}
          </div>
          <div className={styles.row}>
            {day > start && bar(start, addDays(day, -1), styles.current, 'Unchanged')}
            {bar(day, lastDay, styles.renewed, changed)}
          </div>
        </div>
      </div>
    </div>
  );
}
