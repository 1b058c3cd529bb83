import { defineEvent } from '../../foundation/audit/event.ts';

export const clausePublished = defineEvent<{ title: string; version: number; note: string }>({
  type: 'clause.published',
  subject: 'clause',
  describe: ({ title, version, note }) => `Published version ${version} of the clause "${title}"${note && `: ${note}`}`,
});

export const clausesOrdered = defineEvent<{ ids: string[] }>({
  type: 'clause.ordered',
  subject: 'clause',
  describe: () => 'Changed the order of the clauses',
});
