import { Calendar, DayOfWeek, type ICalendar } from '@fluentui/react-calendar-compat';
import { Popover, PopoverSurface } from '@fluentui/react-components';
import dayjs from 'dayjs';
import { type ReactNode, useEffect, useRef, useState } from 'react';

interface Props {
  target: HTMLElement;
  value: string;
  min?: string;
  max?: string;
  onChoose: (date: string) => void;
  onClose: () => void;
}

/** The calendar works in the browser's time zone, so a date goes in and comes out as local midnight. */
const localDay = (date?: string): Date | undefined => (date ? dayjs(date).toDate() : undefined);

/** Open while it is rendered. */
export default function CalendarPopover({ target, value, min, max, onChoose, onClose }: Props): ReactNode {
  const calendar = useRef<ICalendar>(null);
  const [start] = useState(() => {
    const day = value || dayjs().format('YYYY-MM-DD');
    return localDay(min && day < min ? min : max && day > max ? max : day);
  });
  useEffect(() => calendar.current?.focus(), []);
  return (
    <Popover
      open
      trapFocus
      unstable_disableAutoFocus
      positioning={{ target, position: 'below', align: 'start', offset: 4, overflowBoundaryPadding: 8 }}
      onOpenChange={onClose}
    >
      <PopoverSurface aria-label="Calendar" style={{ padding: 0 }}>
        <Calendar
          componentRef={calendar}
          showMonthPickerAsOverlay
          showSixWeeksByDefault
          firstDayOfWeek={DayOfWeek.Monday}
          value={start}
          minDate={localDay(min)}
          maxDate={localDay(max)}
          onSelectDate={(day) => onChoose(dayjs(day).format('YYYY-MM-DD'))}
        />
      </PopoverSurface>
    </Popover>
  );
}
