import type { ReactNode } from 'react';
import type { Option } from '../../core/api/schemas.ts';
import { findApprovers } from '../../core/approvals/operations.ts';
import { call } from '../api/client.ts';
import type { FieldLook } from '../controls/fields.tsx';
import { LookupField } from '../controls/lookup-field.tsx';
import type { Binding } from '../controls/use-form.ts';

/** Offers only those who could decide: active colleagues who may see quotes. */
export function ApproverField(props: FieldLook & Binding<Option | null>): ReactNode {
  return <LookupField {...props} search={(text) => call(findApprovers, { text })} />;
}
