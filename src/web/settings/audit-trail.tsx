import { type ReactNode, useState } from 'react';
import { type AuditEntry, authorOf } from '../../core/audit/event.ts';
import { AUDIT_AREAS, type AuditArea, readableAreas } from '../../core/settings/audit-areas.ts';
import { AUDIT_PAGE_SIZE, searchAuditTrail } from '../../core/settings/operations.ts';
import { isIsoDate } from '../../core/time/dates.ts';
import { formatInstant } from '../../core/time/format.ts';
import { useQuery } from '../api/use-query.ts';
import { type Column, DataTable } from '../controls/data-table.tsx';
import { EmptyState } from '../controls/empty-state.tsx';
import { SelectField, TextField } from '../controls/fields.tsx';
import { Row } from '../controls/layout.tsx';
import { Loadable } from '../controls/loadable.tsx';
import { Card } from '../controls/page.tsx';
import { Pager } from '../controls/pager.tsx';
import { SearchField } from '../controls/search-field.tsx';
import { useUrlState } from '../controls/use-url-state.ts';
import { useSession } from '../identity/session.ts';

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
        <TextField label="From" type="date" value={from} onChange={setFrom} />
        <TextField label="To" type="date" value={to} onChange={setTo} />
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
