import type { ReactNode } from 'react';
import { findApprovers } from '../../../../core/features/approvals/operations.ts';
import type { Option } from '../../../../core/foundation/api/schemas.ts';
import { call } from '../../../foundation/api/client.ts';
import type { FieldLook } from '../../../foundation/controls/inputs/fields.tsx';
import { LookupField } from '../../../foundation/controls/inputs/lookup-field.tsx';
import type { Binding } from '../../../foundation/controls/inputs/use-form.ts';

/** Offers only those who could decide: active colleagues who may see quotes. */
export function ApproverField(props: FieldLook & Binding<Option | null>): ReactNode {
  return <LookupField {...props} search={(text) => call(findApprovers, { text })} />;
}
