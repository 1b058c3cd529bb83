import type { ReactNode } from 'react';
import { searchOpportunities } from '../../../core/features/crm/operations.ts';
import type { Option } from '../../../core/foundation/api/schemas.ts';
import { call } from '../../foundation/api/client.ts';
import type { FieldLook } from '../../foundation/controls/inputs/fields.tsx';
import { LookupField } from '../../foundation/controls/inputs/lookup-field.tsx';
import type { Binding } from '../../foundation/controls/inputs/use-form.ts';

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
