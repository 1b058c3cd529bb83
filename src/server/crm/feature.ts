import type { Feature } from '../platform/feature.ts';
import { registerFramePages } from './launch/frame-pages.ts';
import { frameSessionHandlers } from './launch/frame-sessions.ts';
import { pullHourly } from './pull-opportunities.ts';
import { searchHandlers } from './search.ts';

export const crm: Feature = {
  handlers: [...searchHandlers, ...frameSessionHandlers],
  jobs: [pullHourly],
  pages: registerFramePages,
};
