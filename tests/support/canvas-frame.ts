import type { FrameLocator, Page } from 'playwright';

/** Headroom's own frame on a record page of the mock CRM. As in Lightning, it is inside another. */
export const frameOf = (page: Page): FrameLocator =>
  page.frameLocator('iframe[name^="canvas-outer"]').frameLocator('iframe[name^="canvas-inner"]');
