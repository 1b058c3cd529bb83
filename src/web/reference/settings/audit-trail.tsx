import { type ReactNode, useState } from 'react';
import { type AuditEntry, authorOf } from '../../../core/foundation/audit/event.ts';
import { isIsoDate } from '../../../core/foundation/time/dates.ts';
import { formatInstant } from '../../../core/foundation/time/format.ts';
import { AUDIT_AREAS, type AuditArea, readableAreas } from '../../../core/reference/settings/audit-areas.ts';
import { AUDIT_PAGE_SIZE, searchAuditTrail } from '../../../core/reference/settings/operations.ts';
import { useQuery } from '../../foundation/api/use-query.ts';
import { type Column, DataTable } from '../../foundation/controls/data-table/data-table.tsx';
import { Pager } from '../../foundation/controls/data-table/pager.tsx';
import { EmptyState } from '../../foundation/controls/feedback/empty-state.tsx';
import { Loadable } from '../../foundation/controls/feedback/loadable.tsx';
import { DateField } from '../../foundation/controls/inputs/date-field.tsx';
import { SelectField } from '../../foundation/controls/inputs/fields.tsx';
import { SearchField } from '../../foundation/controls/inputs/search-field.tsx';
import { Row } from '../../foundation/controls/layout/layout.tsx';
import { Card } from '../../foundation/controls/layout/page.tsx';
import { useUrlState } from '../../foundation/controls/navigation/use-url-state.ts';
import { useSession } from '../../foundation/session/session.ts';

const COLUMNS: Column<AuditEntry>[] = [
  { id: 'at', header: 'When', kind: 'tight', cell: ({ at }) => formatInstant(at) },
  { id: 'author', header: 'Who', kind: 'tight', cell: authorOf },
  { id: 'summary', header: 'What', cell: ({ summary }) => summary },
];

const dateOrNone = (text: string): string | undefined => (isIsoDate(text) ? text : undefined);

/** The changes in one area or, without one, in all that the user may read. */
export function AuditTrail({ area }: { area?: AuditArea }): ReactNode {
  const areas = readableAreas(useSession().user);
  const [text, setText] = useUrlState('text', '');
  const [chosenArea, setArea] = useUrlState('area', '');
  const [from, setFrom] = useUrlState('from', '');
  const [to, setTo] = useUrlState('to', '');
  const filter = {
    text,
    area: area ?? areas.find((name) => name === chosenArea),
    from: dateOrNone(from),
    to: dateOrNone(to),
  };
  const [paging, setPaging] = useState({ filter: '', page: 0 });
  const page = paging.filter === JSON.stringify(filter) ? paging.page : 0;
  const query = useQuery(searchAuditTrail, { ...filter, page }, { keepPreviousData: true });
  return (
    <Card>
      <Row bottom gap="m">
        <SearchField label="Search changes and people" value={text} onChange={setText} />
        {!area && (
          <SelectField
            label="Area"
            placeholder="All"
            options={areas.map((value) => ({ value, label: AUDIT_AREAS[value].label }))}
            value={chosenArea}
            onChange={setArea}
          />
        )}
        <DateField label="From" value={from} onChange={setFrom} />
        <DateField label="To" value={to} onChange={setTo} />
      </Row>
      <Loadable query={query}>
        {({ entries, has_more }) => (
          <>
            <DataTable
              label="Audit trail"
              columns={COLUMNS}
              rows={entries}
              rowKey={({ id }) => id}
              empty={
                <EmptyState title="No changes found">
                  Every change is listed here, with who made it and when.
                </EmptyState>
              }
            />
            <Pager
              page={page}
              pageSize={AUDIT_PAGE_SIZE}
              rowsShown={entries.length}
              hasMore={has_more}
              onPage={(next) => setPaging({ filter: JSON.stringify(filter), page: next })}
            />
          </>
        )}
      </Loadable>
    </Card>
  );
}
