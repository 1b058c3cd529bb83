import { type ReactNode, useState } from 'react';
import { formatInstant, formatRelative } from '../../../../core/foundation/time/format.ts';

export function TimeAgo({ instant }: { instant: string }): ReactNode {
  const [shownAt] = useState(() => new Date());
  // The server's clock may run a little ahead of the browser's.
  const now = new Date(Math.max(shownAt.getTime(), Date.parse(instant)));
  return (
    <time dateTime={instant} title={formatInstant(instant)}>
      {formatRelative(instant, now)}
    </time>
  );
}
