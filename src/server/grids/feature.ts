import type { Feature } from '../platform/feature.ts';

export const grids: Feature = { handlers: [] };
