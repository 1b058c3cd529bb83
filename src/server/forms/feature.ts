import type { Feature } from '../platform/feature.ts';

export const forms: Feature = { handlers: [] };
