import type { Feature } from '../../foundation/platform/feature.ts';
import { quoteAnnouncers } from './announce-quote.ts';
import { deliveryJobs } from './deliver.ts';
import { deliveryLogHandlers, forgetOldDeliveries } from './delivery-log.ts';
import { webhookHandlers } from './manage-webhooks.ts';

export const webhooks: Feature = {
  handlers: [...webhookHandlers, ...deliveryLogHandlers],
  jobs: [...deliveryJobs, forgetOldDeliveries],
  listeners: quoteAnnouncers,
};
