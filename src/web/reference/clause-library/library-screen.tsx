import { Button } from '@fluentui/react-components';
import type { ReactNode } from 'react';
import { useNavigate, useParams } from 'react-router-dom';
import { listClauses, orderClauses } from '../../../core/features/clauses/operations.ts';
import { matchesSearch } from '../../../core/foundation/text/search.ts';
import { formatInstant } from '../../../core/foundation/time/format.ts';
import { CLAUSE_USAGE_LABELS, type LibraryClause } from '../../../core/reference/clause-library/library.ts';
import { plainText } from '../../../core/reference/clause-library/wording.ts';
import { describeCondition } from '../../../core/reference/conditions/sentence.ts';
import { listClauseTranslations, translates } from '../../../core/reference/translations/clause-translations.ts';
import { call } from '../../foundation/api/client.ts';
import { useAction } from '../../foundation/api/use-action.ts';
import { useQuery } from '../../foundation/api/use-query.ts';
import { type Column, DataTable } from '../../foundation/controls/data-table/data-table.tsx';
import { EmptyState } from '../../foundation/controls/feedback/empty-state.tsx';
import { Loadable } from '../../foundation/controls/feedback/loadable.tsx';
import { StatusBadge } from '../../foundation/controls/feedback/status-badge.tsx';
import { SearchField } from '../../foundation/controls/inputs/search-field.tsx';
import { Row } from '../../foundation/controls/layout/layout.tsx';
import { Card, Page } from '../../foundation/controls/layout/page.tsx';
import { printView } from '../../foundation/controls/layout/print-view.tsx';
import { AppLink } from '../../foundation/controls/navigation/app-link.tsx';
import { useUrlState } from '../../foundation/controls/navigation/use-url-state.ts';
import { ActionMenu } from '../../foundation/controls/overlays/action-menu.tsx';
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
  const translations = useQuery(listClauseTranslations, {}).data ?? [];
  const hasOutdatedTranslation = (clause: LibraryClause): boolean =>
    translations.some((translation) => translation.clause_id === clause.id && !translates(translation, clause));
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
    .filter(({ title, wording, rule }) => matchesSearch(search, title, wording, rule));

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
      cell: (clause) => (
        <Row>
          <StatusBadge label={clause.usage === 'RETIRED' ? 'Inactive' : 'Active'} />
          {clause.is_non_standard && <StatusBadge label="Non-standard" tone="purple" />}
          {hasOutdatedTranslation(clause) && <StatusBadge label="Translation out of date" tone="warning" />}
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
