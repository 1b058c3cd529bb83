import { randomUUID } from 'node:crypto';
import { type Bargaining, findTrades } from '../../../core/features/guidance/trades.ts';
import { defineTask } from '../../foundation/platform/task.ts';

export default defineTask((bargaining: Omit<Bargaining, 'newId'>) => findTrades({ ...bargaining, newId: randomUUID }));
