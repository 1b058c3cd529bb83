import type { Context } from '../../../src/server/foundation/platform/context.ts';
import { createBundle, publishDraft, saveDraft } from '../../../src/server/reference/bundles/change-bundle.ts';
import { DEMO_BUNDLES } from '../company/bundles.ts';

export async function seedBundles(ctx: Context): Promise<void> {
  for (const [sku, definition] of DEMO_BUNDLES) {
    await saveDraft(ctx, await createBundle(ctx, sku), definition);
    await publishDraft(ctx, sku);
  }
}
