import type { Context } from '../../src/server/platform/context.ts';

export async function seedTerms(_ctx: Context): Promise<void> {}
