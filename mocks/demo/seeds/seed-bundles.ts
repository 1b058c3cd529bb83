import type { Context } from '../../../src/server/foundation/platform/context.ts';
import { createBundle, publishDraft, saveDraft } from '../../../src/server/reference/bundles/change-bundle.ts';
import { DEMO_BUNDLES, DEMO_PARTS } from '../company/bundles.ts';

export async function seedBundles(ctx: Context): Promise<void> {
  for (const [sku, definition] of DEMO_BUNDLES) {
    await saveDraft(ctx, await createBundle(ctx, sku), definition);
    await publishDraft(ctx, sku);
  }
  for (const sold_as of ['SPARE', 'IN_BUNDLE'] as const)
    await ctx.db.updateTable('products').set({ sold_as }).where('sku', 'in', DEMO_PARTS[sold_as]).execute();
}
