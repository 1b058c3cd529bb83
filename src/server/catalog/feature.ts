import type { Feature } from '../platform/feature.ts';

export const catalog: Feature = { handlers: [] };
