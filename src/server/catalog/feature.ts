import type { Feature } from '../platform/feature.ts';
import { tableHandlers } from '../tables/handlers.ts';

export const catalog: Feature = { handlers: [...tableHandlers] };
