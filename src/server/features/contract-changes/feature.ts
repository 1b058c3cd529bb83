import type { Feature } from '../../foundation/platform/feature.ts';
import { getChangeStandingHandler, raiseChangeHandler, setChangeHandler } from './handlers.ts';

export const contractChanges: Feature = { handlers: [raiseChangeHandler, setChangeHandler, getChangeStandingHandler] };
