import { defineEvent } from '../audit/event.ts';
import { countOf, listOf } from '../text/words.ts';
import { jobTitle } from './queue-operations.ts';

export const jobsRetried = defineEvent<{ count: number; kinds: string[] }>({
  type: 'job.retried',
  subject: 'job',
  describe: ({ count, kinds }) => `Retried ${countOf(count, 'job')}: ${listOf(kinds.map(jobTitle))}`,
});
