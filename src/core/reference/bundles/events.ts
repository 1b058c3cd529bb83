import { defineEvent } from '../../foundation/audit/event.ts';

export const bundleDrafted = defineEvent<{ sku: string }>({
  type: 'bundle.drafted',
  subject: 'bundle',
  describe: ({ sku }) => `Changed the draft of the bundle ${sku}`,
});

export const bundleDraftReset = defineEvent<{ sku: string; number?: number }>({
  type: 'bundle.draft_reset',
  subject: 'bundle',
  describe: ({ sku, number }) =>
    number ? `Started a draft of the bundle ${sku} from version ${number}` : `Discarded the draft of the bundle ${sku}`,
});

export const bundlePublished = defineEvent<{ sku: string; number: number }>({
  type: 'bundle.published',
  subject: 'bundle',
  describe: ({ sku, number }) => `Published version ${number} of the bundle ${sku}`,
});

export const bundleWithdrawn = defineEvent<{ sku: string }>({
  type: 'bundle.withdrawn',
  subject: 'bundle',
  describe: ({ sku }) => `Withdrew the bundle ${sku}`,
});
