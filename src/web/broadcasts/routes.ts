import type { ScreenRoute } from '../shell/screen-route.ts';

export const broadcastsRoutes: ScreenRoute[] = [];
