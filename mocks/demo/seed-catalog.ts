import type { Context } from '../../src/server/platform/context.ts';

export async function seedCatalog(_ctx: Context): Promise<void> {}
