import * as z from 'zod';
import { defineOperation, noInput } from '../api/operation.ts';
import { formSchema } from './definition.ts';

export const getQuoteForm = defineOperation({
  name: 'get-quote-form',
  summary: "The fields and rules of a quote's header, with the choices of each lookup family",
  permission: 'signed_in',
  input: noInput,
  output: formSchema.extend({ version: z.int() }),
});
