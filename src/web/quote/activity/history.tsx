import { Button } from '@fluentui/react-components';
import { type ReactNode, useState } from 'react';
import { type AuditEntry, authorOf } from '../../../core/foundation/audit/event.ts';
import { countOf } from '../../../core/foundation/text/words.ts';
import { quoteEdited } from '../../../core/quote/events.ts';
import { getQuoteHistory } from '../../../core/quote/record-operations.ts';
import { useQuery } from '../../foundation/api/use-query.ts';
import { Loadable } from '../../foundation/controls/feedback/loadable.tsx';
import { Row } from '../../foundation/controls/layout/layout.tsx';
import { Timeline, type TimelineEntry } from './timeline.tsx';

/** One person's run of autosaved edits reads as one entry, which opens. */
function fold(entries: readonly AuditEntry[]): TimelineEntry[] {
  const runs: [AuditEntry, ...AuditEntry[]][] = [];
  for (const entry of entries) {
    const run = runs.at(-1);
    if (run && entry.type === quoteEdited.type && run[0].type === entry.type && authorOf(run[0]) === authorOf(entry))
      run.push(entry);
    else runs.push([entry]);
  }
  return runs.map((run) => ({
    id: run[0].id,
    who: authorOf(run[0]),
    at: run[0].at,
    text:
      run.length === 1 ? (
        run[0].summary
      ) : (
        <details>
          <summary>Made {countOf(run.length, 'edit')}</summary>
          {run.map(({ summary }) => summary).join('\n')}
        </details>
      ),
  }));
}

export function History({ quoteId, beforeId }: { quoteId: string; beforeId?: number }): ReactNode {
  const history = useQuery(getQuoteHistory, { id: quoteId, before_id: beforeId });
  const [showsEarlier, setShowsEarlier] = useState(false);
  return (
    <Loadable query={history}>
      {({ entries, has_more }) => (
        <>
          <Timeline label="History" entries={fold(entries)} />
          {has_more && showsEarlier && <History quoteId={quoteId} beforeId={entries.at(-1)?.id} />}
          {has_more && !showsEarlier && (
            <Row>
              <Button onClick={() => setShowsEarlier(true)}>Show earlier</Button>
            </Row>
          )}
        </>
      )}
    </Loadable>
  );
}
