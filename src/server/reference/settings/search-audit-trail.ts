import { AppError } from '../../../core/foundation/api/errors.ts';
import { addDays } from '../../../core/foundation/time/dates.ts';
import { AUDIT_AREAS, readableAreas } from '../../../core/reference/settings/audit-areas.ts';
import { AUDIT_PAGE_SIZE, searchAuditTrail } from '../../../core/reference/settings/operations.ts';
import { readableEntries } from '../../foundation/audit/readable-entries.ts';
import { holdsEveryWord } from '../../foundation/db/matching.ts';
import { implement } from '../../foundation/http/handler.ts';

const SEARCHED = ['summary', 'actor_name', 'impersonator_name'] as const;

export const searchAuditTrailHandler = implement(searchAuditTrail, async (ctx, { text, area, from, to, page }) => {
  const areas = readableAreas(ctx.actor).filter((readable) => readable === (area ?? readable));
  if (areas.length === 0)
    throw new AppError('FORBIDDEN', 'Your roles do not allow reading this part of the audit trail.');
  let query = readableEntries(ctx).where(
    'subject',
    'in',
    areas.flatMap((name) => AUDIT_AREAS[name].subjects),
  );
  if (text.trim()) query = query.where(holdsEveryWord(text, SEARCHED));
  if (from) query = query.where('at', '>=', `${from}T00:00:00Z`);
  if (to) query = query.where('at', '<', `${addDays(to, 1)}T00:00:00Z`);
  const entries = await query
    .offset(page * AUDIT_PAGE_SIZE)
    .limit(AUDIT_PAGE_SIZE + 1)
    .execute();
  return { entries: entries.slice(0, AUDIT_PAGE_SIZE), has_more: entries.length > AUDIT_PAGE_SIZE };
});
