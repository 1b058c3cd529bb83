import {
  type BacktestResult,
  type BacktestSetup,
  replay,
  type Replayed,
} from '../../../../core/features/approvals/backtest.ts';
import { defineTask } from '../../../foundation/platform/task.ts';

export default defineTask(({ setup, result, batch }: { setup: BacktestSetup; result: BacktestResult; batch: string }) =>
  replay(setup, result, JSON.parse(batch) as Replayed[]),
);
