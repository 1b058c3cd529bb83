import { mergeClasses } from '@fluentui/react-components';
import { type KeyboardEvent, type PointerEvent, type ReactNode, useRef } from 'react';
import { addDays, addMonths, daysBetween } from '../../../core/foundation/time/dates.ts';
import { formatDate } from '../../../core/foundation/time/format.ts';
import { placeOf, type Scale } from './timeline-axis.tsx';
import { useTimelineStyles } from './timeline-styles.ts';

export interface EndControl {
  end: string;
  earliest: string;
  latest: string;
  isDisabled: boolean;
  onMove: (end: string) => void;
  /** The drag has ended, or Enter was pressed. */
  onSettle: () => void;
}

/** A month's last day stays a month's last day. */
const monthsOn = (end: string, months: number): string => addDays(addMonths(addDays(end, 1), months), -1);

/** A slider across its parent, which spans the scale. */
export function EndHandle({
  scale,
  end,
  earliest,
  latest,
  isDisabled,
  onMove,
  onSettle,
}: EndControl & { scale: Scale }): ReactNode {
  const styles = useTimelineStyles();
  const drag = useRef<{ x: number; end: string }>(null);
  const moveTo = (date: string): void => onMove([earliest, date, latest].sort()[1] ?? date);

  function grab(event: PointerEvent<HTMLElement>): void {
    drag.current = { x: event.clientX, end };
    event.currentTarget.setPointerCapture(event.pointerId);
  }
  function follow({ clientX, currentTarget }: PointerEvent<HTMLElement>): void {
    const width = currentTarget.parentElement?.clientWidth;
    if (!drag.current || !width) return;
    const date = addDays(drag.current.end, Math.round(((clientX - drag.current.x) / width) * scale.days));
    if (daysBetween(scale.first, date) < scale.days) moveTo(date);
  }
  function release(): void {
    drag.current = null;
    onSettle();
  }
  function press(event: KeyboardEvent): void {
    const [next, previous] = [addDays(end, 1), addDays(end, -1)];
    const moves: Record<string, string> = {
      ArrowRight: next,
      ArrowUp: next,
      ArrowLeft: previous,
      ArrowDown: previous,
      PageUp: monthsOn(end, 1),
      PageDown: monthsOn(end, -1),
      Home: earliest,
      End: latest,
    };
    const date = moves[event.key];
    if (event.key === 'Enter') onSettle();
    if (!date) return;
    event.preventDefault();
    moveTo(date);
  }

  return (
    <div
      role="slider"
      tabIndex={0}
      aria-label="Common end on the timeline"
      aria-valuemin={0}
      aria-valuemax={daysBetween(earliest, latest)}
      aria-valuenow={daysBetween(earliest, end)}
      aria-valuetext={formatDate(end)}
      aria-disabled={isDisabled}
      className={mergeClasses(styles.handle, !isDisabled && styles.movable)}
      style={{ left: placeOf(scale, addDays(end, 1)).left }}
      {...(!isDisabled && {
        onPointerDown: grab,
        onPointerMove: follow,
        onLostPointerCapture: release,
        onKeyDown: press,
      })}
    >
      <span className={styles.flag}>{formatDate(end)}</span>
    </div>
  );
}
