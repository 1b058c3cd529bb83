import type { Feature } from '../../foundation/platform/feature.ts';
import { choicesHandler } from './choices.ts';
import { exceptionHandlers } from './exceptions.ts';
import { globalAccountHandlers } from './global-accounts.ts';
import { tierHandlers } from './tiers.ts';

export const channel: Feature = {
  handlers: [...tierHandlers, ...exceptionHandlers, ...globalAccountHandlers, choicesHandler],
};
