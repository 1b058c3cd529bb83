import type { Feature } from '../../foundation/platform/feature.ts';
import { manageBroadcastHandlers } from './manage-broadcasts.ts';
import { readBroadcastHandlers } from './read-broadcasts.ts';

export const broadcasts: Feature = { handlers: [...manageBroadcastHandlers, ...readBroadcastHandlers] };
