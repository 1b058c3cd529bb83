import { Button } from '@fluentui/react-components';
import type { ReactNode } from 'react';
import { formatCount } from '../../../../core/foundation/text/words.ts';
import { Muted, Row } from '../layout/layout.tsx';

interface Props {
  /** From 0. */
  page: number;
  pageSize: number;
  rowsShown: number;
  hasMore: boolean;
  total?: number;
  onPage: (page: number) => void;
}

export function Pager({ page, pageSize, rowsShown, hasMore, total, onPage }: Props): ReactNode {
  if (page === 0 && !hasMore) return null;
  const skipped = page * pageSize;
  return (
    <Row spread>
      <Muted>
        {formatCount(skipped + Math.min(1, rowsShown))} to {formatCount(skipped + rowsShown)}
        {total !== undefined && ` of ${formatCount(total)}`}
      </Muted>
      <Row>
        <Button size="small" disabledFocusable={page === 0} onClick={() => onPage(page - 1)}>
          Previous
        </Button>
        <Button size="small" disabledFocusable={!hasMore} onClick={() => onPage(page + 1)}>
          Next
        </Button>
      </Row>
    </Row>
  );
}
