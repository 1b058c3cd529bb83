import type { Feature } from '../platform/feature.ts';

export const crm: Feature = { handlers: [] };
