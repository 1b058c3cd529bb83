import { getSetupChecklist } from '../../../core/features/setup/operations.ts';
import { implement } from '../../foundation/http/handler.ts';
import type { Feature } from '../../foundation/platform/feature.ts';
import { setupSteps } from './setup-steps.ts';

export const setup: Feature = { handlers: [implement(getSetupChecklist, setupSteps)] };
