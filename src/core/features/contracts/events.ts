import { defineEvent, type EventType } from '../../foundation/audit/event.ts';

function contractEvent<Details>(name: string, describe: (details: Details) => string): EventType<Details> {
  return defineEvent({ type: `contract.${name}`, subject: 'contract', describe });
}

interface ByQuote {
  number: string;
  quote_number: string;
}

export const contractCreated = contractEvent<ByQuote>(
  'created',
  ({ number, quote_number }) => `Created ${number} by booking ${quote_number}`,
);
export const contractExtended = contractEvent<ByQuote>(
  'extended',
  ({ number, quote_number }) => `Added to ${number} by booking ${quote_number}`,
);
export const contractChanged = contractEvent<ByQuote>(
  'changed',
  ({ number, quote_number }) => `Changed ${number} by booking ${quote_number}`,
);
export const contractBookingReversed = contractEvent<ByQuote>(
  'booking_reversed',
  ({ number, quote_number }) => `Took what ${quote_number} had booked out of ${number}`,
);
export const contractRenewed = contractEvent<ByQuote & { successor_number: string }>(
  'renewed',
  ({ number, quote_number, successor_number }) => `Renewed ${number} as ${successor_number} by booking ${quote_number}`,
);
export const contractImported = contractEvent<{ number: string }>('imported', ({ number }) => `Imported ${number}`);
export const contractUpdated = contractEvent<{ number: string; changes: string[] }>(
  'updated',
  ({ number, changes }) => `Changed ${number}: ${changes.join('; ')}`,
);
export const contractRemoved = contractEvent<{ number: string; reason: string }>(
  'removed',
  ({ number, reason }) => `Removed ${number}: ${reason}`,
);

export const renewalOutdated = defineEvent<ByQuote>({
  type: 'quote.renewal_outdated',
  subject: 'quote',
  describe: ({ number, quote_number }) =>
    `Booked ${quote_number}, which added lines to ${number} that this renewal lacks`,
});

export const legacyQuoteImported = defineEvent<{ legacy_number: string }>({
  type: 'quote.imported',
  subject: 'quote',
  describe: ({ legacy_number }) => `Imported ${legacy_number}`,
});
export const legacyQuoteRemoved = defineEvent<{ number: string; legacy_number: string; reason: string }>({
  type: 'quote.removed',
  subject: 'quote',
  describe: ({ number, legacy_number, reason }) => `Removed ${number}, imported as ${legacy_number}: ${reason}`,
});
