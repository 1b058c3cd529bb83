import * as z from 'zod';
import { defineOperation, noOutput } from '../api/operation.ts';
import { byId, nameSchema } from '../api/schemas.ts';

const module = z.string().min(1).max(50);

export const listSavedViews = defineOperation({
  name: 'list-saved-views',
  summary: 'Your saved views of a grid.',
  permission: 'signed_in',
  input: z.object({ module }),
  output: z.array(z.object({ id: z.string(), name: z.string(), query: z.string() })),
});

export const saveView = defineOperation({
  name: 'save-view',
  summary: "Saves a grid's filters, order and columns, given as its query string. It replaces your view of that name.",
  permission: 'signed_in',
  input: z.object({ module, name: nameSchema, query: z.string().max(4000) }),
  output: noOutput,
});

export const deleteView = defineOperation({
  name: 'delete-view',
  summary: 'Deletes one of your saved views.',
  permission: 'signed_in',
  input: byId,
  output: noOutput,
});
