import type { Context } from '../../src/server/platform/context.ts';

export async function seedHistory(_ctx: Context): Promise<void> {}
