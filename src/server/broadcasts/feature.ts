import type { Feature } from '../platform/feature.ts';

export const broadcasts: Feature = { handlers: [] };
