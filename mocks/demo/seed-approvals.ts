import type { Context } from '../../src/server/platform/context.ts';

export async function seedApprovals(_ctx: Context): Promise<void> {}
