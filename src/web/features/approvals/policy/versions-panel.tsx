import { Button, Divider } from '@fluentui/react-components';
import { type ReactNode, useState } from 'react';
import {
  listApprovalVersions,
  type PolicyState,
  rollBackApprovalPolicy,
} from '../../../../core/features/approvals/policy-operations.ts';
import { formatInstant } from '../../../../core/foundation/time/format.ts';
import { call } from '../../../foundation/api/client.ts';
import { useQuery } from '../../../foundation/api/use-query.ts';
import { Banner } from '../../../foundation/controls/feedback/banner.tsx';
import { Loadable } from '../../../foundation/controls/feedback/loadable.tsx';
import { StatusBadge } from '../../../foundation/controls/feedback/status-badge.tsx';
import { Muted, Row, Stack } from '../../../foundation/controls/layout/layout.tsx';
import { ConfirmDialog } from '../../../foundation/controls/overlays/dialogs.tsx';
import { SidePanel } from '../../../foundation/controls/overlays/side-panel.tsx';
import { ChangeList } from './change-list.tsx';

export function VersionsPanel({ state, onClose }: { state: PolicyState; onClose: () => void }): ReactNode {
  const query = useQuery(listApprovalVersions, {});
  const [to_version, rollBackTo] = useState<number>();
  return (
    <SidePanel title="Versions of the approval rules" onClose={onClose}>
      {state.draft && <Banner intent="info">To roll back, first publish or discard the draft.</Banner>}
      <Loadable query={query}>
        {(versions) =>
          versions.map(({ version, note, published_by, published_at, changes }) => (
            <Stack key={version} gap="s">
              <Row spread>
                <h3>Version {version}</h3>
                {version === state.published_version ? (
                  <StatusBadge label="Active" />
                ) : (
                  <Button size="small" disabled={state.draft !== null} onClick={() => rollBackTo(version)}>
                    {`Roll back to version ${version}`}
                  </Button>
                )}
              </Row>
              <Muted>{[published_by, formatInstant(published_at)].filter(Boolean).join(', ')}</Muted>
              <p>{note}</p>
              <ChangeList changes={changes} />
              <Divider />
            </Stack>
          ))
        }
      </Loadable>
      {to_version !== undefined && (
        <ConfirmDialog
          title={`Roll back to version ${to_version}?`}
          submitLabel="Roll back"
          success={`The rules of version ${to_version} are in force again.`}
          onClose={() => rollBackTo(undefined)}
          onSubmit={() => call(rollBackApprovalPolicy, { version: state.version, to_version })}
        >
          Its rules are published again as a new version. Requests that are under way are not changed.
        </ConfirmDialog>
      )}
    </SidePanel>
  );
}
