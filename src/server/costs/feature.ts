import type { Feature } from '../platform/feature.ts';

export const costs: Feature = { handlers: [] };
