import { mergeClasses } from '@fluentui/react-components';
import dayjs from 'dayjs';
import type { CSSProperties, ReactNode } from 'react';
import { addDays, addMonths, daysBetween } from '../../../core/foundation/time/dates.ts';
import { useTimelineStyles } from './timeline-styles.ts';

/** Whole months, from the first day of one. */
export interface Scale {
  first: string;
  months: number;
  days: number;
}

const MAX_MONTH_NAMES = 9;

export function scaleAround(earliest: string, latest: string): Scale {
  const first = `${earliest.slice(0, 8)}01`;
  const months = dayjs(latest).diff(first, 'month') + 1;
  return { first, months, days: daysBetween(first, addMonths(first, months)) };
}

/** Where the days from `start` through `end` lie. */
export function placeOf({ first, days }: Scale, start: string, end: string = addDays(start, -1)): CSSProperties {
  const from = Math.max(0, daysBetween(first, start));
  return {
    left: `${(100 * from) / days}%`,
    width: `${(100 * Math.max(0, daysBetween(first, end) + 1 - from)) / days}%`,
  };
}

export function TimelineAxis({ scale, showsDays }: { scale: Scale; showsDays: boolean }): ReactNode {
  const styles = useTimelineStyles();
  const namedEvery = showsDays ? 1 : Math.ceil(scale.months / MAX_MONTH_NAMES);
  // A name needs the room up to the next one, or the right edge would cut it.
  const isNamed = (index: number): boolean => index % namedEvery === 0 && index + namedEvery <= scale.months;
  const months = Array.from({ length: scale.months }, (_, index) => addMonths(scale.first, index));
  const days = Array.from({ length: showsDays ? scale.days : 0 }, (_, index) => addDays(scale.first, index));
  return (
    <div aria-hidden>
      {months.map((month, index) => (
        <div
          key={month}
          className={mergeClasses(styles.month, !isNamed(index) && styles.unnamed)}
          style={placeOf(scale, month, addDays(addMonths(month, 1), -1))}
        >
          {isNamed(index) && <span className={styles.monthName}>{dayjs(month).format('MMM YYYY')}</span>}
        </div>
      ))}
      <div className={styles.row} />
      <div className={styles.row}>
        {days.map((day) => (
          <span key={day} className={styles.day} style={placeOf(scale, day, day)}>
            {Number(day.slice(8))}
          </span>
        ))}
      </div>
    </div>
  );
}
