import { mergeClasses } from '@fluentui/react-components';
import { type ReactNode, useEffect, useRef } from 'react';
import type { Contract } from '../../../core/features/contracts/contract.ts';
import { renewalStart } from '../../../core/features/contracts/renewal.ts';
import { countOf } from '../../../core/foundation/text/words.ts';
import { addDays, addMonths, daysBetween } from '../../../core/foundation/time/dates.ts';
import { formatDate } from '../../../core/foundation/time/format.ts';
import { periodsOf } from '../../../core/reference/pricing/model/periods.ts';
import type { Proration } from '../../../core/reference/pricing/model/types.ts';
import { type EndControl, EndHandle } from './end-handle.tsx';
import { placeOf, scaleAround, TimelineAxis } from './timeline-axis.tsx';
import { useTimelineStyles } from './timeline-styles.ts';

const DAY_WIDTH = 20;
const MONTHS_BEFORE = 2;
const MONTHS_AFTER = 4;

interface Props extends EndControl {
  contracts: readonly Contract[];
  today: string;
  closeDate: string | null;
  /** The scale follows this, and so holds still during a drag. */
  savedEnd: string;
  proration: Proration;
  showsDays: boolean;
}

export function CotermTimeline({
  contracts,
  today,
  closeDate,
  savedEnd,
  proration,
  showsDays,
  ...control
}: Props): ReactNode {
  const styles = useTimelineStyles();
  const scroller = useRef<HTMLDivElement>(null);
  const term = { start: renewalStart(contracts), end: control.end, proration };
  const roomy = addMonths(savedEnd > today ? savedEnd : today, MONTHS_AFTER);
  const scale = scaleAround(
    addMonths(today < term.start ? today : term.start, -MONTHS_BEFORE),
    term.end > addMonths(roomy, 1) ? addMonths(term.end, 1) : roomy,
  );
  const savedOffset = daysBetween(scale.first, savedEnd);
  useEffect(() => {
    scroller.current?.scrollTo({ left: showsDays ? savedOffset * DAY_WIDTH - scroller.current.clientWidth / 2 : 0 });
  }, [showsDays, savedOffset]);

  const bar = (kind: 'current' | 'renewed' | 'opportunity', start: string, end: string, text: string): ReactNode => (
    <div className={mergeClasses(styles.bar, styles[kind])} style={placeOf(scale, start, end)} title={text}>
      <span className={styles.barText}>{text}</span>
    </div>
  );
  function renewal(contract: Contract): ReactNode {
    const start = addDays(contract.end_date, 1);
    const shares = periodsOf(term, start)
      .map(({ formula }) => formula)
      .join(' + ');
    return bar(
      'renewed',
      start,
      term.end,
      `${countOf(daysBetween(start, term.end) + 1, 'day')} · ${shares} ${shares === '1' ? 'year' : 'years'}`,
    );
  }

  return (
    <div className={styles.root} role="group" aria-label="Co-term timeline">
      <div aria-hidden>
        {['', '', 'Opportunity', ...contracts.map(({ number }) => number)].map((name, index) => (
          <div key={index} className={styles.name}>
            {name}
          </div>
        ))}
      </div>
      <div ref={scroller} className={styles.scroller}>
        <div className={styles.canvas} style={{ width: showsDays ? scale.days * DAY_WIDTH : undefined }}>
          <TimelineAxis scale={scale} showsDays={showsDays} />
          <div className={styles.row}>
            {bar(
              'opportunity',
              term.start,
              term.end,
              `${formatDate(term.start)} to ${formatDate(term.end)}${closeDate ? ` · closes ${formatDate(closeDate)}` : ''}`,
            )}
          </div>
          {contracts.map((contract) => (
            <div key={contract.id} className={styles.row} role="group" aria-label={contract.number}>
              {bar('current', contract.start_date, contract.end_date, `To ${formatDate(contract.end_date)}`)}
              {renewal(contract)}
            </div>
          ))}
          <div className={styles.today} style={{ left: placeOf(scale, today).left }}>
            <span className={styles.todayLabel}>Today</span>
          </div>
          <EndHandle scale={scale} {...control} />
        </div>
      </div>
    </div>
  );
}
