import type { Feature } from '../platform/feature.ts';
import { registerFramePages } from './launch/frame-pages.ts';
import { frameSessionHandlers } from './launch/frame-sessions.ts';
import { pullHourly } from './pull-opportunities.ts';
import { searchHandlers } from './search.ts';
import { runSync } from './write-back/run-sync.ts';
import { syncHandlers } from './write-back/sync-handlers.ts';
import { syncExpired, syncListeners } from './write-back/triggers.ts';

export const crm: Feature = {
  handlers: [...searchHandlers, ...frameSessionHandlers, ...syncHandlers],
  jobs: [pullHourly, runSync, syncExpired],
  listeners: syncListeners,
  pages: registerFramePages,
};
