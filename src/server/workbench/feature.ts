import type { Feature } from '../platform/feature.ts';

export const workbench: Feature = { handlers: [] };
