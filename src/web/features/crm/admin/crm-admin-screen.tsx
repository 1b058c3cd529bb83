import { Button } from '@fluentui/react-components';
import type { ReactNode } from 'react';
import { getCrmMapping, listCrmSyncs } from '../../../../core/features/crm/admin-operations.ts';
import { useAction } from '../../../foundation/api/use-action.ts';
import { useQuery } from '../../../foundation/api/use-query.ts';
import { ConflictList } from '../../../foundation/controls/editing/conflict-list.tsx';
import { Loadable } from '../../../foundation/controls/feedback/loadable.tsx';
import { StatusBadge } from '../../../foundation/controls/feedback/status-badge.tsx';
import { Page } from '../../../foundation/controls/layout/page.tsx';
import { Tabs } from '../../../foundation/controls/navigation/tabs.tsx';
import { ConnectionTab } from './connection-tab.tsx';
import { FieldMappingTab } from './field-mapping-tab.tsx';
import { LaunchRefusalsTab } from './launch-refusals-tab.tsx';
import { PreviewTab } from './preview-tab.tsx';
import { ProposalTab } from './proposal-tab.tsx';
import { SyncLogTab } from './sync-log-tab.tsx';
import { mappingPartLabel, type SavedMapping, useMappingDraft } from './use-mapping-draft.ts';
import { UserLinksTab } from './user-links-tab.tsx';
import { ValueMapsTab } from './value-maps-tab.tsx';
import { WriteBackTab } from './write-back-tab.tsx';

const TROUBLE_POLL_MS = 5000;

function CrmAdmin({ saved }: { saved: SavedMapping }): ReactNode {
  const draft = useMappingDraft(saved);
  const save = useAction(draft.save, { success: 'The mapping is saved.', refreshes: false });
  const troubled = useQuery(listCrmSyncs, { only_troubled: true }, { refreshInterval: TROUBLE_POLL_MS }).data
    ?.troubled_count;
  const actions = (
    <>
      <Button onClick={draft.discard}>Discard changes</Button>
      <Button
        appearance="primary"
        disabledFocusable={save.isPending || draft.conflicts.length > 0}
        onClick={() => save.run()}
      >
        Save mapping
      </Button>
    </>
  );
  return (
    <Page
      title="Salesforce"
      description="What quotes take from opportunities, and what they write back."
      badges={draft.isChanged && <StatusBadge label="Not saved" tone="warning" />}
      actions={draft.isChanged && actions}
    >
      <ConflictList {...draft} labelOf={(path) => mappingPartLabel(draft.mapping, path)} />
      <Tabs
        tabs={[
          { id: 'connection', label: 'Connection', content: <ConnectionTab /> },
          { id: 'proposal', label: 'Proposed mapping', content: <ProposalTab draft={draft} /> },
          { id: 'fields', label: 'Field mapping', content: <FieldMappingTab draft={draft} /> },
          { id: 'write-back', label: 'Write-back', content: <WriteBackTab draft={draft} /> },
          { id: 'values', label: 'Value maps', content: <ValueMapsTab draft={draft} /> },
          { id: 'preview', label: 'Preview', content: <PreviewTab draft={draft} /> },
          { id: 'users', label: 'User links', content: <UserLinksTab /> },
          { id: 'launches', label: 'Refused launches', content: <LaunchRefusalsTab /> },
          { id: 'log', label: troubled ? `Sync log (${troubled} to look at)` : 'Sync log', content: <SyncLogTab /> },
        ]}
      />
    </Page>
  );
}

export default function CrmAdminScreen(): ReactNode {
  return <Loadable query={useQuery(getCrmMapping, {})}>{(saved) => <CrmAdmin saved={saved} />}</Loadable>;
}
