import type { Feature } from '../platform/feature.ts';

export const channel: Feature = { handlers: [] };
