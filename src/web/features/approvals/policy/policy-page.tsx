import { Button } from '@fluentui/react-components';
import { type ReactNode, useState } from 'react';
import {
  getApprovalPolicy,
  type PolicyState,
  saveApprovalDraft,
} from '../../../../core/features/approvals/policy-operations.ts';
import type { Policy } from '../../../../core/features/approvals/policy.ts';
import type { Option } from '../../../../core/foundation/api/schemas.ts';
import { call } from '../../../foundation/api/client.ts';
import { useQuery } from '../../../foundation/api/use-query.ts';
import { Loadable } from '../../../foundation/controls/feedback/loadable.tsx';
import { StatusBadge } from '../../../foundation/controls/feedback/status-badge.tsx';
import { Page } from '../../../foundation/controls/layout/page.tsx';
import { DraftBar } from './draft-bar.tsx';
import { VersionsPanel } from './versions-panel.tsx';

export interface PolicyEditor extends PolicyState {
  /** Saves the changed parts into the draft. */
  save: (changes: Partial<Policy>) => Promise<unknown>;
}

export function groupOptions({ groups }: Policy): Option[] {
  return groups.map(({ id, name }) => ({ value: id, label: name }));
}

interface Props {
  title: string;
  description: string;
  actions?: (editor: PolicyEditor) => ReactNode;
  children: (editor: PolicyEditor) => ReactNode;
}

/** Rules, templates and SKUs are parts of one policy, with one draft and one line of versions. */
export function PolicyPage({ title, description, actions, children }: Props): ReactNode {
  const query = useQuery(getApprovalPolicy, {});
  const [showsVersions, setShowsVersions] = useState(false);
  return (
    <Loadable query={query}>
      {(state) => {
        const { version, policy } = state;
        const editor: PolicyEditor = {
          ...state,
          save: (changes) => call(saveApprovalDraft, { version, policy: { ...policy, ...changes } }),
        };
        return (
          <Page
            title={title}
            description={description}
            badges={
              state.draft ? (
                <StatusBadge label="Draft" />
              ) : (
                <StatusBadge label={`Version ${state.published_version}`} tone="success" />
              )
            }
            actions={
              <>
                {actions?.(editor)}
                <Button onClick={() => setShowsVersions(true)}>Versions</Button>
              </>
            }
          >
            <DraftBar state={state} offersBacktest />
            {children(editor)}
            {showsVersions && <VersionsPanel state={state} onClose={() => setShowsVersions(false)} />}
          </Page>
        );
      }}
    </Loadable>
  );
}
