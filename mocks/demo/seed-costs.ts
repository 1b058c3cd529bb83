import type { Context } from '../../src/server/platform/context.ts';

export async function seedCosts(_ctx: Context): Promise<void> {}
