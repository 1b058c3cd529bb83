import type { Context } from '../../src/server/platform/context.ts';

export async function seedOpportunities(_ctx: Context): Promise<void> {}
