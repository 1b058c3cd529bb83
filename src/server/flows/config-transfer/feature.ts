import { zipSync } from 'fflate';
import type { Policy } from '../../../core/features/approvals/policy.ts';
import { changeCount } from '../../../core/features/config-transfer/in-words.ts';
import {
  applyConfig,
  backtestConfig,
  compareConfig,
  exportConfig,
  listConfigAreas,
} from '../../../core/features/config-transfer/operations.ts';
import { AppError } from '../../../core/foundation/api/errors.ts';
import { idSchema } from '../../../core/foundation/api/schemas.ts';
import { queueBacktest } from '../../features/approvals/simulator/backtest.ts';
import { implement } from '../../foundation/http/handler.ts';
import { type Context, today } from '../../foundation/platform/context.ts';
import type { Feature } from '../../foundation/platform/feature.ts';
import { approvalRulesArea, incomingPolicy } from './areas/approval-rules.ts';
import { filesOf } from './files.ts';
import { applyFiles, areasOpenTo, compareFiles, exportFiles, type Incoming, readIncoming } from './transfer.ts';

/** The files' approval rules, without the people whom this installation lacks. */
export async function policyToBacktest(ctx: Context, { values }: Incoming): Promise<Policy> {
  if (!values.has(approvalRulesArea)) throw new AppError('REFUSED', 'The files hold no approval rules to backtest.');
  const policy = await incomingPolicy(ctx, approvalRulesArea.schema.parse(values.get(approvalRulesArea)));
  const isKnown = (id: string | null): boolean => idSchema.safeParse(id).success;
  const groups = policy.groups.map(({ user_ids, backup_user_id, ...group }) => ({
    ...group,
    user_ids: user_ids.filter(isKnown),
    backup_user_id: isKnown(backup_user_id) ? backup_user_id : null,
  }));
  return { ...policy, groups };
}

export const configTransfer: Feature = {
  handlers: [
    implement(listConfigAreas, async (ctx) => areasOpenTo(ctx)),
    implement(exportConfig, async (ctx, { areas }) => ({
      name: `headroom-configuration-${today(ctx)}.zip`,
      content_type: 'application/zip',
      bytes: zipSync(await exportFiles(ctx, areas)),
    })),
    implement(compareConfig, (ctx, { file }) => compareFiles(ctx, readIncoming(ctx, filesOf(file)))),
    implement(applyConfig, async (ctx, { file, digest }) => ({
      change_count: changeCount(await applyFiles(ctx, readIncoming(ctx, filesOf(file)), file.name, digest)),
    })),
    implement(backtestConfig, async (ctx, { file, ...period }) =>
      queueBacktest(ctx, period, await policyToBacktest(ctx, readIncoming(ctx, filesOf(file)))),
    ),
  ],
};
