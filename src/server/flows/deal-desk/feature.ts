import type { Feature } from '../../foundation/platform/feature.ts';
import { bookingsGridHandlers } from './bookings-grid.ts';
import { extensionHandlers } from './extend-validity.ts';
import { handOverHandler } from './hand-over.ts';
import { reportOrderHandler } from './report-order.ts';

export const dealDesk: Feature = {
  handlers: [...extensionHandlers, handOverHandler, reportOrderHandler, ...bookingsGridHandlers],
};
