import { Button, makeStyles, tokens } from '@fluentui/react-components';
import { type ReactNode, useState } from 'react';
import { useNavigate, useParams } from 'react-router-dom';
import {
  type BundleRecord,
  getBundle,
  resetBundleDraft,
  withdrawBundle,
} from '../../../../core/reference/bundles/operations.ts';
import { call } from '../../../foundation/api/client.ts';
import { useQuery } from '../../../foundation/api/use-query.ts';
import { Loadable } from '../../../foundation/controls/feedback/loadable.tsx';
import { Page } from '../../../foundation/controls/layout/page.tsx';
import { AppLink } from '../../../foundation/controls/navigation/app-link.tsx';
import { Tabs } from '../../../foundation/controls/navigation/tabs.tsx';
import { useUrlState } from '../../../foundation/controls/navigation/use-url-state.ts';
import { ActionMenu } from '../../../foundation/controls/overlays/action-menu.tsx';
import { ConfirmDialog } from '../../../foundation/controls/overlays/dialogs.tsx';
import { BundlePreview } from './bundle-preview.tsx';
import { BundleStatus } from './bundle-status.tsx';
import { ConstraintsCard } from './constraints-card.tsx';
import { draftOf } from './draft.ts';
import { GroupsTab } from './groups-tab.tsx';
import { BUNDLES_PATH } from './paths.ts';
import { PublishDialog } from './publish-dialog.tsx';
import { QuestionsCard } from './questions-card.tsx';
import { ResourcesCard } from './resources-card.tsx';
import { VersionsCard } from './versions-card.tsx';

const useStyles = makeStyles({
  halves: {
    display: 'grid',
    gridTemplateColumns: 'repeat(auto-fit, minmax(min(480px, 100%), 1fr))',
    gap: tokens.spacingHorizontalL,
    alignItems: 'start',
  },
});

function BundlePage({
  bundle,
  onCurrency,
}: {
  bundle: BundleRecord;
  onCurrency: (currency: string) => void;
}): ReactNode {
  const { sku, name, version, has_draft, published_number, history } = bundle;
  const navigate = useNavigate();
  const [asked, ask] = useState<'publish' | 'discard' | 'withdraw'>();
  const onClose = (): void => ask(undefined);
  const draft = draftOf(bundle);
  const isNew = history.length === 0;

  async function discard(): Promise<void> {
    await call(resetBundleDraft, { sku, version });
    if (isNew) await navigate(BUNDLES_PATH);
  }

  const rules = (
    <>
      <ResourcesCard draft={draft} />
      <ConstraintsCard draft={draft} />
    </>
  );
  return (
    <Page
      title={name}
      badges={<BundleStatus bundle={bundle} />}
      description={
        <>
          <AppLink to={BUNDLES_PATH}>Bundles</AppLink> · {sku} · Changes are saved to a draft, which sellers do not see.
        </>
      }
      actions={
        <>
          <ActionMenu
            label="More"
            actions={[
              has_draft && { label: isNew ? 'Delete the bundle' : 'Discard the draft', onClick: () => ask('discard') },
              published_number !== null && { label: 'Withdraw the bundle', onClick: () => ask('withdraw') },
            ]}
          />
          <Button
            appearance="primary"
            disabledFocusable={!has_draft && published_number !== null}
            onClick={() => ask('publish')}
          >
            Review and publish
          </Button>
        </>
      }
    >
      <div className={useStyles().halves}>
        <Tabs
          tabs={[
            { id: 'options', label: 'Options', content: <GroupsTab draft={draft} /> },
            { id: 'rules', label: 'Rules', content: rules },
            { id: 'sizing', label: 'Sizing', content: <QuestionsCard draft={draft} /> },
            { id: 'versions', label: 'Versions', content: <VersionsCard bundle={bundle} /> },
          ]}
        />
        <BundlePreview bundle={bundle} onCurrency={onCurrency} />
      </div>
      {asked === 'publish' && <PublishDialog sku={sku} onClose={onClose} />}
      {asked === 'discard' && (
        <ConfirmDialog title="Discard the draft?" submitLabel="Discard" onSubmit={discard} onClose={onClose}>
          {isNew ? `${name} stays in the catalog, without options.` : 'Every change since the last version is lost.'}
        </ConfirmDialog>
      )}
      {asked === 'withdraw' && (
        <ConfirmDialog
          title="Withdraw this bundle?"
          submitLabel="Withdraw"
          success="The bundle was withdrawn."
          onSubmit={() => call(withdrawBundle, { sku, version })}
          onClose={onClose}
        >
          Sellers will add {name} without options. Quotes that hold the bundle keep it, and you can publish it again.
        </ConfirmDialog>
      )}
    </Page>
  );
}

export default function BundleScreen(): ReactNode {
  const { sku = '' } = useParams();
  const [currency, setCurrency] = useUrlState('currency', '');
  const query = useQuery(getBundle, { sku, currency: currency || undefined }, { keepPreviousData: true });
  return <Loadable query={query}>{(bundle) => <BundlePage bundle={bundle} onCurrency={setCurrency} />}</Loadable>;
}
