import type { Feature } from '../platform/feature.ts';

export const contracts: Feature = { handlers: [] };
