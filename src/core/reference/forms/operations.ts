import * as z from 'zod';
import { defineOperation, noInput, noOutput } from '../../foundation/api/operation.ts';
import { formDefinitionSchema, formSchema } from './definition.ts';

export const getQuoteForm = defineOperation({
  name: 'get-quote-form',
  summary: "The fields and rules of a quote's header, with the choices of each lookup family",
  permission: 'signed_in',
  input: noInput,
  output: formSchema.extend({ version: z.int() }),
});

export const publishQuoteForm = defineOperation({
  name: 'publish-quote-form',
  gateway: 'admin',
  summary: 'Replace the fields and rules of the quote form',
  permission: 'manage_settings',
  input: formDefinitionSchema.extend({ version: z.int() }),
  output: noOutput,
});
