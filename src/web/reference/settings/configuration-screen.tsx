import type { ReactNode } from 'react';
import {
  contractingEntities,
  lookups,
  paymentTerms,
  slas,
} from '../../../core/reference/settings/configuration-tables.ts';
import type { ReferenceRow } from '../../../core/reference/settings/reference-table.ts';
import type { Column } from '../../foundation/controls/data-table/data-table.tsx';
import { Page } from '../../foundation/controls/layout/page.tsx';
import { Tabs } from '../../foundation/controls/navigation/tabs.tsx';
import { FormEditor } from '../forms/form-editor.tsx';
import { AuditTrail } from './audit-trail.tsx';
import { EntityLogo } from './entity-logo.tsx';
import { ReferenceEditor } from './reference-editor.tsx';

const LOGO: Column<ReferenceRow> = {
  id: 'logo',
  header: 'Logo',
  cell: ({ id, name }) => <EntityLogo id={id as string} name={name as string} />,
};

export default function ConfigurationScreen(): ReactNode {
  return (
    <Page title="Configuration" description="What sellers are asked on a quote, and what they may choose from.">
      <Tabs
        tabs={[
          { id: 'form', label: 'Quote form', content: <FormEditor /> },
          { id: 'lookups', label: 'Lookups', content: <ReferenceEditor table={lookups} /> },
          {
            id: 'entities',
            label: 'Contracting entities',
            content: <ReferenceEditor table={contractingEntities} extraColumns={[LOGO]} />,
          },
          { id: 'payment-terms', label: 'Payment terms', content: <ReferenceEditor table={paymentTerms} /> },
          { id: 'slas', label: 'SLAs', content: <ReferenceEditor table={slas} /> },
          { id: 'audit', label: 'Audit trail', content: <AuditTrail /> },
        ]}
      />
    </Page>
  );
}
