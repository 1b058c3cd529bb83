import type { Context } from '../../src/server/platform/context.ts';

export async function seedContracts(_ctx: Context): Promise<void> {}
