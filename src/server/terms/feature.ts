import type { Feature } from '../platform/feature.ts';

export const terms: Feature = { handlers: [] };
