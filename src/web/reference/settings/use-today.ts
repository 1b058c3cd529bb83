import { useState } from 'react';
import { dateIn } from '../../../core/foundation/time/dates.ts';

/** The date in UTC, as the server counts it. */
export function useToday(): string {
  return useState(() => dateIn(new Date().toISOString()))[0];
}
