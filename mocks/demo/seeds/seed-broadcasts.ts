import type { BroadcastFields } from '../../../src/core/features/broadcasts/operations.ts';
import { addMinutes, DAY_MINUTES } from '../../../src/core/foundation/time/dates.ts';
import type { Context } from '../../../src/server/foundation/platform/context.ts';

export async function seedBroadcasts(ctx: Context): Promise<void> {
  const inDays = (days: number): string => addMinutes(ctx.now(), days * DAY_MINUTES);
  const plain = { is_urgent: false, roles: [], includes_partners: false, ends_at: null };
  const broadcasts: BroadcastFields[] = [
    {
      ...plain,
      title: 'Find anything from the keyboard',
      message: 'Press Ctrl+K on any screen to search quotes, opportunities, accounts and SKUs.',
      includes_partners: true,
      starts_at: inDays(-6),
    },
    {
      ...plain,
      title: 'NM-CLASSIC is retired',
      message: 'Quote NM-CLOUD in its place.\nDeal desk can help with a customer who is in the middle of a term.',
      roles: ['SALES_USER', 'GAM', 'CAM', 'CSM_RENEWALS', 'DEAL_DESK'],
      starts_at: inDays(-2),
      ends_at: inDays(60),
    },
    {
      ...plain,
      title: 'Maintenance tonight',
      message: 'Headroom will be unavailable for about half an hour from 22:00 UTC.',
      is_urgent: true,
      includes_partners: true,
      starts_at: inDays(45),
      ends_at: inDays(46),
    },
    {
      ...plain,
      title: 'Last call for the quarter',
      message: 'Submit by noon on the last working day if a quote needs finance or legal.',
      starts_at: inDays(-100),
      ends_at: inDays(-90),
    },
  ];
  await ctx.db.insertInto('broadcasts').values(broadcasts).execute();
}
