import type { Feature } from '../../foundation/platform/feature.ts';
import { promotionHandlers } from './manage-promotions.ts';

export const promotions: Feature = { handlers: promotionHandlers };
