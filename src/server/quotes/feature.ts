import type { Feature } from '../platform/feature.ts';

export const quotes: Feature = { handlers: [] };
