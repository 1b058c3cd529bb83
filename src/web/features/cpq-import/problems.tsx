import type { ReactNode } from 'react';
import type { Preview } from '../../../core/features/cpq-import/cpq-import.ts';
import { countOf, formatCount, listOf } from '../../../core/foundation/text/words.ts';
import { type Column, DataTable } from '../../foundation/controls/data-table/data-table.tsx';
import { Banner } from '../../foundation/controls/feedback/banner.tsx';
import { Card } from '../../foundation/controls/layout/page.tsx';

const COLUMNS: Column<{ key: number; message: string }>[] = [
  { id: 'message', header: 'Problem', cell: ({ message }) => message },
];

export function Problems({ preview: { problems, problem_count } }: { preview: Preview }): ReactNode {
  if (problem_count === 0) return null;
  return (
    <Card>
      <Banner
        intent="error"
        title={`Nothing can be imported while the source has ${countOf(problem_count, 'problem')}.`}
      >
        {problem_count > problems.length && `The first ${formatCount(problems.length)} are listed.`}
      </Banner>
      <DataTable
        label="Problems"
        columns={COLUMNS}
        rows={problems.map((message, key) => ({ key, message }))}
        rowKey={({ key }) => key}
        empty={null}
        pageSize={10}
      />
    </Card>
  );
}

export function Unread({ names }: { names: readonly string[] }): ReactNode {
  if (names.length === 0) return null;
  return (
    <Banner intent="warning" title="Part of Salesforce CPQ could not be read.">
      The org does not have these, or the integration user may not read them: {listOf(names)}. If the org uses them,
      grant read access and start another import.
    </Banner>
  );
}
