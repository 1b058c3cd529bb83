import * as z from 'zod';
import { defineOperation, noInput, noOutput } from '../../foundation/api/operation.ts';
import { byId, dateSchema, idSchema } from '../../foundation/api/schemas.ts';
import { personSchema } from './user.ts';

export const delegationSchema = z.object({
  id: idSchema,
  delegator: personSchema,
  delegate: personSchema,
  starts_on: z.string(),
  ends_on: z.string(),
  status: z.enum(['Scheduled', 'Active', 'Expired', 'Ended']),
});
export type Delegation = z.infer<typeof delegationSchema>;

export const isOpen = ({ status }: Delegation): boolean => status === 'Scheduled' || status === 'Active';

export const listMyDelegations = defineOperation({
  name: 'list-my-delegations',
  summary: 'The delegations from and to the user, latest first.',
  permission: 'delegate',
  input: noInput,
  output: z.array(delegationSchema),
});

export const createDelegation = defineOperation({
  name: 'create-delegation',
  summary: "Lends the user's own roles to a colleague, from the first date through the last, in UTC.",
  permission: 'delegate',
  input: z.object({ delegate_id: z.uuid('Please choose a colleague.'), starts_on: dateSchema, ends_on: dateSchema }),
  output: byId,
});

export const endDelegation = defineOperation({
  name: 'end-delegation',
  summary: 'Ends a delegation at once. Either party may, and so may a user admin.',
  permission: 'delegate',
  input: byId,
  output: noOutput,
});
