import type { Context } from '../../src/server/platform/context.ts';

export async function seedChannel(_ctx: Context): Promise<void> {}
