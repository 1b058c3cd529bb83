import type { Feature } from '../../foundation/platform/feature.ts';
import { connectionHandlers } from './admin/connection-handlers.ts';
import { mappingHandlers } from './admin/mapping-handlers.ts';
import { forgetOldSyncs, syncLogHandlers } from './admin/sync-log-handlers.ts';
import { userLinkHandlers } from './admin/user-link-handlers.ts';
import { registerFramePages } from './launch/frame-pages.ts';
import { frameSessionHandlers } from './launch/frame-sessions.ts';
import { recordPageHandlers } from './launch/record-page.ts';
import { forgetOldRefusals, refusalLogHandlers } from './launch/refusal-log.ts';
import { chooseRegionHandler } from './opportunities/choose-region.ts';
import { contactHandlers } from './opportunities/contacts.ts';
import { pullHourly } from './opportunities/pull-opportunities.ts';
import { searchHandlers } from './opportunities/search.ts';
import { retryAttachment } from './write-back/attach-pdf.ts';
import { runSync } from './write-back/run-sync.ts';
import { syncHandlers } from './write-back/sync-handlers.ts';
import { syncExpired, syncListeners } from './write-back/triggers.ts';

export const crm: Feature = {
  handlers: [
    ...searchHandlers,
    chooseRegionHandler,
    ...frameSessionHandlers,
    ...contactHandlers,
    ...refusalLogHandlers,
    ...recordPageHandlers,
    ...syncHandlers,
    ...connectionHandlers,
    ...mappingHandlers,
    ...userLinkHandlers,
    ...syncLogHandlers,
  ],
  jobs: [pullHourly, runSync, retryAttachment, syncExpired, forgetOldSyncs, forgetOldRefusals],
  listeners: syncListeners,
  pages: registerFramePages,
};
