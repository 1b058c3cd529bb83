import type { ReactNode } from 'react';
import { listEntityChoices } from '../../../core/reference/tax/operations.ts';
import { taxRates } from '../../../core/reference/tax/tax-rates.ts';
import { useQuery } from '../../foundation/api/use-query.ts';
import { Page } from '../../foundation/controls/layout/page.tsx';
import { Tabs } from '../../foundation/controls/navigation/tabs.tsx';
import { AuditTrail } from '../settings/audit-trail.tsx';
import { ReferenceEditor } from '../settings/reference-editor.tsx';

export default function TaxRatesScreen(): ReactNode {
  const entity_id = useQuery(listEntityChoices, {}).data ?? [];
  return (
    <Page
      title="Tax rates"
      description="Documents show an estimate of tax, apart from the price. The most specific rate applies: a state's first, then one for buyers with a tax id, then one for a kind of product. Without a rate, a document says that tax is excluded."
    >
      <Tabs
        tabs={[
          { id: 'table', label: 'Rates', content: <ReferenceEditor table={taxRates} options={{ entity_id }} /> },
          { id: 'history', label: 'History', content: <AuditTrail area="tax_rates" /> },
        ]}
      />
    </Page>
  );
}
