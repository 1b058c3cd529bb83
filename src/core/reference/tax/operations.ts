import * as z from 'zod';
import { defineOperation, noInput } from '../../foundation/api/operation.ts';
import { optionSchema } from '../../foundation/api/schemas.ts';

export const listEntityChoices = defineOperation({
  gateway: 'admin',
  name: 'list-entity-choices',
  summary: 'The codes and names of the contracting entities, for choosing one on a tax rate',
  permission: 'manage_tax_rates',
  input: noInput,
  output: z.array(optionSchema),
});
