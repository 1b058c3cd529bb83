import type { ReactNode } from 'react';
import type { Option } from '../../core/api/schemas.ts';
import { searchOpportunities } from '../../core/crm/operations.ts';
import { call } from '../api/client.ts';
import type { FieldLook } from '../controls/fields.tsx';
import { LookupField } from '../controls/lookup-field.tsx';
import type { Binding } from '../controls/use-form.ts';

export const NEW_OPPORTUNITY_HINT = 'Leave it empty, and one is created in the CRM.';

export function OpportunityField({
  accountId,
  ...field
}: Omit<FieldLook, 'label'> & Binding<Option | null> & { accountId?: string }): ReactNode {
  async function search(text: string): Promise<Option[]> {
    const found = await call(searchOpportunities, { text, account_id: accountId });
    return found.map(({ id, name }) => ({ value: id, label: name }));
  }
  return <LookupField {...field} label="Opportunity" search={search} />;
}
