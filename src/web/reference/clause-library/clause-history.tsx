import { Button } from '@fluentui/react-components';
import { type ReactNode, useState } from 'react';
import { listClauses, listClauseVersions } from '../../../core/features/clauses/operations.ts';
import { CLAUSE_READER_LABELS } from '../../../core/reference/clause-library/clause.ts';
import { CLAUSE_USAGE_LABELS, type LibraryClause } from '../../../core/reference/clause-library/library.ts';
import { describeCondition } from '../../../core/reference/conditions/sentence.ts';
import { useQuery } from '../../foundation/api/use-query.ts';
import { Loadable } from '../../foundation/controls/feedback/loadable.tsx';
import { TimeAgo } from '../../foundation/controls/feedback/time-ago.tsx';
import { Detail, Details } from '../../foundation/controls/layout/details.tsx';
import { Muted, Row, Stack } from '../../foundation/controls/layout/layout.tsx';
import { Card } from '../../foundation/controls/layout/page.tsx';
import { Modal } from '../../foundation/controls/overlays/dialogs.tsx';
import { Redline } from './redline.tsx';

export function ClauseHistory({ id, onUse }: { id: string; onUse: (version: LibraryClause) => void }): ReactNode {
  const versions = useQuery(listClauseVersions, { id });
  const fields = useQuery(listClauses, {}).data?.fields ?? [];
  const [shown, setShown] = useState<LibraryClause>();
  const previous = versions.data?.find(({ version }) => version + 1 === shown?.version);
  const close = (): void => setShown(undefined);
  function startFrom(version: LibraryClause): void {
    onUse(version);
    close();
  }

  return (
    <Card title="History">
      <Loadable query={versions}>
        {(all) =>
          all.map((entry) => (
            <Stack key={entry.version} gap="xs">
              <Row spread>
                <strong>Version {entry.version}</strong>
                <Button size="small" aria-label={`Show version ${entry.version}`} onClick={() => setShown(entry)}>
                  Show
                </Button>
              </Row>
              {entry.note}
              <Muted>
                {entry.author_name}, <TimeAgo instant={entry.created_at} />
              </Muted>
            </Stack>
          ))
        }
      </Loadable>
      {shown && (
        <Modal
          wide
          title={`${shown.title}, version ${shown.version}`}
          onClose={close}
          actions={
            <>
              <Button onClick={() => startFrom(shown)}>Start from this version</Button>
              <Button onClick={close}>Close</Button>
            </>
          }
        >
          <Redline before={(previous ?? shown).wording} after={shown.wording} />
          <Details>
            <Detail label="Applies">
              {shown.usage === 'BY_RULE'
                ? describeCondition(shown.condition, fields)
                : CLAUSE_USAGE_LABELS[shown.usage]}
            </Detail>
            <Detail label="Printed for">{CLAUSE_READER_LABELS[shown.printed_for]}</Detail>
          </Details>
        </Modal>
      )}
    </Card>
  );
}
