import type { ScreenRoute } from '../shell/screen-route.ts';

export const costsRoutes: ScreenRoute[] = [];
