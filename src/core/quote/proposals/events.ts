import { defineEvent } from '../../foundation/audit/event.ts';

export const becameOption = defineEvent<{ option_number: number }>({
  type: 'quote.became_option',
  subject: 'quote',
  describe: ({ option_number }) => `Made the quote option ${option_number} of a proposal`,
});

export const leftProposal = defineEvent({
  type: 'quote.left_proposal',
  subject: 'quote',
  describe: () => 'Took the quote out of its proposal',
});
