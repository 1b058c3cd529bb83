import type { Context } from '../../src/server/platform/context.ts';

export async function seedBroadcasts(_ctx: Context): Promise<void> {}
