import type { Feature } from '../platform/feature.ts';

export const approvals: Feature = { handlers: [] };
