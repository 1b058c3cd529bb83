import { getSetupChecklist } from '../../core/setup/operations.ts';
import { implement } from '../http/handler.ts';
import type { Feature } from '../platform/feature.ts';
import { setupSteps } from './setup-steps.ts';

export const setup: Feature = { handlers: [implement(getSetupChecklist, setupSteps)] };
