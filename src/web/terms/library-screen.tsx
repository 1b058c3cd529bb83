import { Button } from '@fluentui/react-components';
import type { ReactNode } from 'react';
import { useNavigate, useParams } from 'react-router-dom';
import { describeCondition } from '../../core/conditions/sentence.ts';
import { CLAUSE_USAGE_LABELS, type LibraryClause } from '../../core/terms/library.ts';
import { listClauses, orderClauses } from '../../core/terms/operations.ts';
import { plainText } from '../../core/terms/wording.ts';
import { formatInstant } from '../../core/time/format.ts';
import { call } from '../api/client.ts';
import { useAction } from '../api/use-action.ts';
import { useQuery } from '../api/use-query.ts';
import { ActionMenu } from '../controls/action-menu.tsx';
import { AppLink } from '../controls/app-link.tsx';
import { type Column, DataTable } from '../controls/data-table.tsx';
import { EmptyState } from '../controls/empty-state.tsx';
import { Row } from '../controls/layout.tsx';
import { Loadable } from '../controls/loadable.tsx';
import { Card, Page } from '../controls/page.tsx';
import { printView } from '../controls/print-view.tsx';
import { SearchField } from '../controls/search-field.tsx';
import { StatusBadge } from '../controls/status-badge.tsx';
import { useUrlState } from '../controls/use-url-state.ts';
import { WordingView } from './wording-view.tsx';

type Listed = LibraryClause & { rule: string };

function printRules(clauses: readonly Listed[]): void {
  const content = (
    <table className="ruled">
      <thead>
        <tr>
          <th style={{ width: '22%' }}>Clause</th>
          <th style={{ width: '26%' }}>Applies</th>
          <th>Wording</th>
        </tr>
      </thead>
      <tbody>
        {clauses.map(({ id, title, version, rule, wording }) => (
          <tr key={id}>
            <td>
              <strong>{title}</strong>
              <small>Version {version}</small>
            </td>
            <td>{rule}</td>
            <td>{plainText(wording)}</td>
          </tr>
        ))}
      </tbody>
    </table>
  );
  printView({
    title: 'Standard clauses and their rules',
    footer: `Printed on ${formatInstant(new Date().toISOString())}`,
    content,
  });
}

export default function LibraryScreen(): ReactNode {
  const editorPath = `/${useParams().context}/manage-terms-condition`;
  const navigate = useNavigate();
  const library = useQuery(listClauses, {});
  const [search, setSearch] = useUrlState('search', '');
  const { clauses = [], fields = [] } = library.data ?? {};
  const ids = clauses.map(({ id }) => id);
  const move = useAction((id: string, by: number) =>
    call(orderClauses, { ids: ids.filter((other) => other !== id).toSpliced(ids.indexOf(id) + by, 0, id) }),
  );
  const rows = clauses
    .map((clause): Listed => ({
      ...clause,
      rule:
        clause.usage === 'BY_RULE' ? describeCondition(clause.condition, fields) : CLAUSE_USAGE_LABELS[clause.usage],
    }))
    .filter(({ title, wording, rule }) =>
      [title, wording, rule].join(' ').toLowerCase().includes(search.toLowerCase()),
    );

  const columns: Column<Listed>[] = [
    {
      id: 'title',
      header: 'Clause',
      cell: ({ id, title }) => <AppLink to={`${editorPath}?clause=${id}`}>{title}</AppLink>,
    },
    { id: 'rule', header: 'Applies', cell: ({ rule }) => rule },
    { id: 'version', header: 'Version', kind: 'numeric', cell: ({ version }) => version },
    {
      id: 'status',
      header: 'Status',
      cell: ({ usage, is_non_standard }) => (
        <Row>
          <StatusBadge label={usage === 'RETIRED' ? 'Inactive' : 'Active'} />
          {is_non_standard && <StatusBadge label="Non-standard" tone="purple" />}
        </Row>
      ),
    },
    {
      id: 'actions',
      header: 'Actions',
      kind: 'actions',
      cell: ({ id, title }) => (
        <ActionMenu
          iconOnly
          label={`Move ${title}`}
          actions={[
            !search && id !== ids[0] && { label: 'Move up', onClick: () => move.run(id, -1) },
            !search && id !== ids.at(-1) && { label: 'Move down', onClick: () => move.run(id, 1) },
          ]}
        />
      ),
    },
  ];

  return (
    <Page
      title="Terms and conditions"
      description="The standard clauses, in the order in which they are printed. Submitted quotes keep the wording that they had."
      actions={
        <>
          <Button disabled={rows.length === 0} onClick={() => printRules(rows)}>
            Print
          </Button>
          <Button appearance="primary" onClick={() => void navigate(editorPath)}>
            New clause
          </Button>
        </>
      }
    >
      <Card>
        <SearchField label="Search clauses" value={search} onChange={setSearch} />
        <Loadable query={library}>
          {() => (
            <DataTable
              label="Clauses"
              columns={columns}
              rows={rows}
              rowKey={({ id }) => id}
              expansion={({ wording }) => <WordingView text={wording} />}
              empty={<EmptyState title={search ? 'No clause matches' : 'No clauses yet'} />}
            />
          )}
        </Loadable>
      </Card>
    </Page>
  );
}
