import { orderClauses, saveClause } from '../../../../core/features/clauses/operations.ts';
import { CLAUSE_READER_LABELS } from '../../../../core/reference/clause-library/clause.ts';
import { CLAUSE_USAGE_LABELS, clauseDraftSchema } from '../../../../core/reference/clause-library/library.ts';
import { describeCondition } from '../../../../core/reference/conditions/sentence.ts';
import { loadLibrary } from '../../../reference/clause-library/library.ts';
import { listArea, mentionsIn } from './area.ts';
import { perform } from './perform.ts';

const note = 'Applied from another installation’s configuration.';

/** A clause is never deleted, since issued quotes refer to it. One that the files lack is retired. */
export const clausesArea = listArea({
  name: 'clauses',
  label: 'Clauses',
  needs: 'manage_terms',
  item: clauseDraftSchema.omit({ note: true }),
  list: async (ctx) => (await loadLibrary(ctx)).filter(({ usage }) => usage !== 'RETIRED'),
  nameOf: ({ title }) => `Clause "${title}"`,
  words: ({ usage, condition, printed_for, is_non_standard, wording }, fields) =>
    [
      usage === 'BY_RULE' ? describeCondition(condition, fields) : CLAUSE_USAGE_LABELS[usage],
      CLAUSE_READER_LABELS[printed_for],
      ...(is_non_standard ? ['Non-standard'] : []),
      wording,
    ].join('. '),
  mentions: ({ usage, condition }) => (usage === 'BY_RULE' ? mentionsIn(condition) : []),
  isKept: ({ usage }) => usage === 'RETIRED',
  save: (ctx, clause, stored) => perform(ctx, saveClause, { ...stored, ...clause, note }),
  remove: (ctx, stored) => perform(ctx, saveClause, { ...stored, usage: 'RETIRED', note }),
  async reorder(ctx, inOrder) {
    const ids = new Set([...inOrder, ...(await loadLibrary(ctx))].map(({ id }) => id));
    await perform(ctx, orderClauses, { ids: [...ids] });
  },
});
