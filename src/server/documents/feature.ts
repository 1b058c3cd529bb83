import type { Feature } from '../platform/feature.ts';

export const documents: Feature = { handlers: [] };
