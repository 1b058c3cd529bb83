import type { ScreenRoute } from '../shell/screen-route.ts';

export const termsRoutes: ScreenRoute[] = [];
