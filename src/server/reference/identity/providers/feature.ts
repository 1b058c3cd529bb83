import type { Feature } from '../../../foundation/platform/feature.ts';
import { companySignIn } from './company-sign-in.ts';
import { googleSignIn } from './google-sign-in.ts';
import { groupMappingHandlers } from './group-mappings.ts';
import { providerHandlers } from './manage-providers.ts';
import { registerRoundTrip } from './round-trip.ts';

export const signInProviders: Feature = {
  handlers: [...providerHandlers, ...groupMappingHandlers],
  pages(app, ctx) {
    for (const route of [googleSignIn, companySignIn]) registerRoundTrip(app, ctx, route);
  },
};
