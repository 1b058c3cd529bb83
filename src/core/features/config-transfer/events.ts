import { defineEvent } from '../../foundation/audit/event.ts';
import { countOf, listOf } from '../../foundation/text/words.ts';

/** Each change also has the entry that making it by hand would have written. */
export const configApplied = defineEvent<{ source: string; areas: string[]; change_count: number }>({
  type: 'configuration.applied',
  subject: 'configuration',
  describe: ({ source, areas, change_count }) =>
    `Applied the configuration in ${source}, with ${countOf(change_count, 'change')} to ${listOf(areas)}`,
});
