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
export const contractBookingReversed = contractEvent<ByQuote>(
  'booking_reversed',
  ({ number, quote_number }) => `Took what ${quote_number} had booked out of ${number}`,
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

export const legacyQuoteImported = defineEvent<{ legacy_number: string }>({
  type: 'quote.imported',
  subject: 'quote',
  describe: ({ legacy_number }) => `Imported ${legacy_number}`,
});
