import type { ReactNode } from 'react';
import { CONTRACT_COLUMNS, LEGACY_COLUMNS } from '../../../core/features/contracts/columns.ts';
import { RENEWALS_PATH } from '../../../core/features/contracts/contract.ts';
import { importContracts, importLegacyQuotes } from '../../../core/features/contracts/import-operations.ts';
import { call } from '../../foundation/api/client.ts';
import { Page } from '../../foundation/controls/layout/page.tsx';
import { AppLink } from '../../foundation/controls/navigation/app-link.tsx';
import { Tabs } from '../../foundation/controls/navigation/tabs.tsx';
import { useCan } from '../../foundation/session/session.ts';
import { ImportPanel } from './import-panel.tsx';

export default function ImportScreen(): ReactNode {
  const wayBack = useCan('work_renewals') && <AppLink to={RENEWALS_PATH}>Renewals and true-ups</AppLink>;
  const contracts = (
    <ImportPanel
      key="contracts"
      noun="contract"
      columns={CONTRACT_COLUMNS}
      send={(rows, is_preview) => call(importContracts, { rows, is_preview })}
    >
      One row for each line of a contract. Name accounts as the CRM does, or by their CRM id. The unit price is the one
      before discounts, and renewals will start from it.
    </ImportPanel>
  );
  const quotes = (
    <ImportPanel
      key="quotes"
      noun="legacy quote"
      columns={LEGACY_COLUMNS}
      send={(rows, is_preview) => call(importLegacyQuotes, { rows, is_preview })}
    >
      One row for each line of a quote from another system. They appear among their opportunity&apos;s quotes as
      read-only records, and their SKUs need not be in the catalog.
    </ImportPanel>
  );
  return (
    <Page title="Import contracts and legacy quotes" description={wayBack}>
      <Tabs
        tabs={[
          { id: 'contracts', label: 'Contracts', content: contracts },
          { id: 'quotes', label: 'Legacy quotes', content: quotes },
        ]}
      />
    </Page>
  );
}
